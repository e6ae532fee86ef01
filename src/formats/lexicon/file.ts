/** The compiled form of a list: a summary, the graph's cells just as they lie in memory, and the list's own definitions. */
import type { WordGraph } from '../../lexicon/graph.ts';
import type { Lexicon } from '../../lexicon/lexicon.ts';
import type { OwnDefinitions } from '../../lexicon/senses.ts';
import type { TileSet } from '../../rules/tile-set.ts';
import { BlockReader, type ByteSource, bytesOf, cellsOf, jsonBytes, jsonOf, writeBlocks } from '../blocks.ts';
import type { Rejection, Unaccented } from '../word-list/report.ts';
import type { WordList } from '../word-list/word-list.ts';

/** Where a list came from. */
export interface Provenance {
  readonly source?: string;
  readonly licence?: string;
}

export interface LexiconSummary extends Provenance {
  readonly name: string;
  readonly tileSet: TileSet;
  readonly words: number;
  /** How many words have a definition in the list itself. */
  readonly definitions: number;
  /** How many entries of the original could not be words, and the first few. */
  readonly rejected: number;
  readonly rejections: readonly Rejection[];
  readonly unaccented?: Unaccented;
}

export interface CompiledLexicon {
  readonly summary: LexiconSummary;
  readonly lexicon: Lexicon;
}

const SUMMARY = 'RKLX';
const GRAPH = 'GRPH';
const DEFINITIONS = 'DEFS';
const REJECTIONS_STORED = 5;

export function graphBlock(graph: WordGraph): [tag: string, content: Uint8Array] {
  const cells = new Uint32Array(graph.cells.length + 2);
  cells.set([graph.maskWidth, graph.root]);
  cells.set(graph.cells, 2);
  return [GRAPH, bytesOf(cells)];
}

export function readGraphBlock(blocks: BlockReader): WordGraph {
  const cells = cellsOf(blocks.next(GRAPH));
  return { cells: cells.subarray(2), maskWidth: cells[0] === 2 ? 2 : 1, root: cells[1] };
}

export function encodeLexiconFile({ lexicon, definitions, report }: WordList, provenance: Provenance = {}): Uint8Array {
  const { name, tileSet, graph } = lexicon;
  const summary: LexiconSummary = {
    name,
    tileSet,
    words: report.words,
    definitions: definitions.size,
    rejected: report.rejected,
    rejections: report.rejections.slice(0, REJECTIONS_STORED),
    unaccented: report.unaccented,
    ...provenance,
  };
  return writeBlocks([[SUMMARY, jsonBytes(summary)], graphBlock(graph), [DEFINITIONS, jsonBytes([...definitions])]]);
}

export function decodeLexiconSummary(source: ByteSource | Uint8Array): LexiconSummary {
  return jsonOf(new BlockReader(source).next(SUMMARY));
}

export function decodeLexiconFile(source: ByteSource | Uint8Array): CompiledLexicon {
  const blocks = new BlockReader(source);
  const summary = jsonOf<LexiconSummary>(blocks.next(SUMMARY));
  const graph = readGraphBlock(blocks);
  return { summary, lexicon: { name: summary.name, tileSet: summary.tileSet, graph } };
}

export function decodeLexiconDefinitions(source: ByteSource | Uint8Array): OwnDefinitions {
  const blocks = new BlockReader(source);
  blocks.next(SUMMARY);
  blocks.next(GRAPH);
  return new Map(jsonOf<[string, string][]>(blocks.next(DEFINITIONS)));
}
