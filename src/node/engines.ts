import { createHash } from 'node:crypto';
import { existsSync } from 'node:fs';
import { Engine, type NetworkFile } from '../engine/engine.ts';
import { buildGaddag, type Gaddag } from '../engine/gaddag.ts';
import { loadEngine, shippedLeaves } from '../engine/load-engine.ts';
import { encodeLeaves, MAX_LEAVES_BYTES, parseLeaves } from '../formats/models/leaves.ts';
import { BlockReader, writeBlocks } from '../formats/blocks.ts';
import { decodeLexiconFile, graphBlock, readGraphBlock } from '../formats/lexicon/file.ts';
import { MAX_NETWORK_BYTES } from '../formats/models/network.ts';
import type { Leaves } from '../lexicon/leaves.ts';
import type { Lexicon } from '../lexicon/lexicon.ts';
import { atPlace, printable } from '../rules/errors.ts';
import type { TileSet } from '../rules/tile-set.ts';
import { throughCache } from './cache.ts';
import { homePath, packagePath, readBytes } from './files.ts';

const MAX_CACHED = 8;
/** A smaller graph's GADDAG is built in less time than a file is worth. */
const LEAST_CELLS_TO_CACHE = 20_000;

export const readPackageData = (path: string): Uint8Array => readBytes(packagePath(`dist/data/${path}`), Infinity);

export function openLeaves(path: string, tileSet: TileSet): Leaves {
  const bytes = readBytes(path, MAX_LEAVES_BYTES);
  return atPlace(printable(path), () => parseLeaves(bytes, tileSet));
}

export function hashOf(...parts: readonly (string | NodeJS.ArrayBufferView)[]): string {
  return parts
    .reduce((hash, part) => hash.update(part), createHash('sha256'))
    .digest('hex')
    .slice(0, 16);
}

/** The same for the same words and tiles, whatever the list is called or where it came from. */
export function fingerprintOf({ tileSet, graph }: Lexicon): string {
  return hashOf(JSON.stringify(tileSet.tiles), graph.cells);
}

/**
 * The fingerprint that trained models, training runs and matches are filed under. That of the built-in English leaves
 * out its newer words, so that they outlast a release that adds more.
 */
export function lastingFingerprintOf(lexicon: Lexicon): string {
  const graphIn = (file: string): Lexicon['graph'] => decodeLexiconFile(readPackageData(file)).lexicon.graph;
  const isEnglish =
    lexicon.name === 'english' && hashOf(lexicon.graph.cells) === hashOf(graphIn('english.lexicon').cells);
  return fingerprintOf(isEnglish ? { ...lexicon, graph: graphIn('english-base.lexicon') } : lexicon);
}

/** Where `train` keeps the values that it learns for a lexicon. */
export function trainedLeavesPath(lexicon: Lexicon): string {
  return homePath('models', `${lastingFingerprintOf(lexicon)}.leaves`);
}

export function trainedNetworkPath(lexicon: Lexicon): string {
  return homePath('models', `${lastingFingerprintOf(lexicon)}.network`);
}

/** Reads the weights in a file, or else any trained for this lexicon. */
export function networkReader(lexicon: Lexicon, path?: string): () => NetworkFile | undefined {
  return () => {
    const name = path ?? [trainedNetworkPath(lexicon)].find(existsSync);
    return name === undefined ? undefined : { name, bytes: readBytes(name, MAX_NETWORK_BYTES) };
  };
}

/** The values trained for this lexicon, or else those that ship for its language, if any do. */
export function leavesFor(lexicon: Lexicon): Leaves | undefined {
  const { tileSet } = lexicon;
  const trained = existsSync(homePath('models')) ? [trainedLeavesPath(lexicon)].find(existsSync) : undefined;
  if (trained) return openLeaves(trained, tileSet);
  const file = shippedLeaves(tileSet);
  return file === undefined ? undefined : parseLeaves(readPackageData(file), tileSet);
}

export function gaddagFor({ graph }: Lexicon): Gaddag {
  if (graph.cells.length < LEAST_CELLS_TO_CACHE) return buildGaddag(graph);
  return throughCache([`${graph.maskWidth} ${graph.root}`, graph.cells], {
    extension: '.gaddag',
    most: MAX_CACHED,
    read: (path) => readGraphBlock(new BlockReader(readBytes(path, Infinity))),
    make() {
      const value = buildGaddag(graph);
      return { value, bytes: writeBlocks([graphBlock(value)]) };
    },
  });
}

/** The rough values that an engine learns for itself, which for a very long list takes seconds. */
function sketchFor(lexicon: Lexicon, gaddag: Gaddag): Leaves {
  return throughCache([fingerprintOf(lexicon)], {
    extension: '.leaves',
    most: MAX_CACHED,
    read: (path) => openLeaves(path, lexicon.tileSet),
    make() {
      const { leaves, odds } = new Engine(lexicon, { gaddag });
      return { value: { ...leaves, odds }, bytes: encodeLeaves({ ...leaves, odds }) };
    },
  });
}

export interface OpenOptions {
  readonly leaves?: string;
  readonly onNotice?: (message: string) => void;
}

/** An engine with the leave values in the file given, or else the lexicon's usual ones. */
export function openEngine(lexicon: Lexicon, options: OpenOptions = {}): Promise<Engine> {
  const chosen = options.leaves === undefined ? leavesFor(lexicon) : openLeaves(options.leaves, lexicon.tileSet);
  const gaddag = gaddagFor(lexicon);
  return loadEngine(lexicon, readPackageData, {
    gaddag,
    leaves: chosen ?? sketchFor(lexicon, gaddag),
    readNetwork: networkReader(lexicon),
    onNotice: options.onNotice,
  });
}
