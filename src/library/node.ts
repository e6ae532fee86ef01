import { type CgpOptions, type CgpPosition, parseCgp as parseAnyCgp } from '../formats/cgp.ts';
import type { GcgOptions } from '../formats/gcg/header.ts';
import { parseGcg as parseAnyGcg } from '../formats/gcg/parse.ts';
import type { GcgRecord } from '../formats/gcg/replay.ts';
import type { Lexicon } from '../lexicon/lexicon.ts';
import { withPool } from '../node/pool.ts';
import { nodeModels } from '../node/engines.ts';
import { openLexicon } from '../node/lexicon/open.ts';
import { tilesOfList } from '../node/lexicon/tiles.ts';
import { register } from './engines.ts';
import { chosenTileSet, type LoadOptions } from './lexicons.ts';
import { readWords } from './word-lists.ts';

export * from './common.ts';

/** A built-in or imported list by name, a word list or KWG file by path, or the words given. The default is English. */
export async function loadLexicon(name?: string, options: LoadOptions = {}): Promise<Lexicon> {
  const { words, column, encoding, onNotice } = options;
  const lexicon =
    words === undefined
      ? await openLexicon({ lexicon: name, tileSet: chosenTileSet(options), column, encoding, onNotice })
      : readWords(name ?? 'custom', words, options);
  register(lexicon, nodeModels({ cachesRoughLeaves: false }), withPool);
  return lexicon;
}

/** Reads a position. An imported list that it names brings its tiles. */
export function parseCgp(text: string, options: CgpOptions = {}): CgpPosition {
  return parseAnyCgp(text, { tilesOfList, ...options });
}

/** Reads a game record. An imported list that it names brings its tiles. */
export function parseGcg(source: Uint8Array | string, options: GcgOptions = {}): GcgRecord {
  return parseAnyGcg(source, { tilesOfList, ...options });
}
