/** In Node the readers of positions and games also know the lists that have been imported. */
import { type CgpOptions, type CgpPosition, parseCgp as parseAnyCgp } from '../formats/cgp.ts';
import type { GcgOptions } from '../formats/gcg/header.ts';
import { parseGcg as parseAnyGcg } from '../formats/gcg/parse.ts';
import type { GcgRecord } from '../formats/gcg/replay.ts';
import { tilesOfList } from '../node/lexicon/tiles.ts';

/** Reads a position. An imported list that it names brings its tiles. */
export function parseCgp(text: string, options: CgpOptions = {}): CgpPosition {
  return parseAnyCgp(text, { tilesOfList, ...options });
}

/** Reads a game record. An imported list that it names brings its tiles. */
export function parseGcg(source: Uint8Array | string, options: GcgOptions = {}): GcgRecord {
  return parseAnyGcg(source, { tilesOfList, ...options });
}
