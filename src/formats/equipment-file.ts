/** Tile sets and boards from files. This is apart from their text, so that writing a game record loads no decoder. */
import type { Layout } from '../rules/layout.ts';
import type { TileSet } from '../rules/tile-set.ts';
import * as equipment from './equipment.ts';
import { decodeText } from './text/decode.ts';

function textOf(source: Uint8Array | string, encoding?: string): string {
  equipment.checkSize(source);
  return typeof source === 'string' ? source : decodeText(source, encoding);
}

/** Reads a tile set. `name` serves if the file gives none. */
export function parseTileSet(source: Uint8Array | string, name = 'custom', encoding?: string): TileSet {
  return equipment.parseTileSet(textOf(source, encoding), name);
}

/** Reads a board. `name` serves if the file gives none. */
export function parseLayout(source: Uint8Array | string, name = 'custom', encoding?: string): Layout {
  return equipment.parseLayout(textOf(source, encoding), name);
}
