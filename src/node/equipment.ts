import { getLayout, type Layout } from '../rules/layout.ts';
import type { TileSet } from '../rules/tile-set.ts';
import { getTileSet } from '../rules/tile-sets.ts';

/** The tile set that `--tiles` names. */
export function openTileSet(nameOrFile: string): TileSet {
  return getTileSet(nameOrFile);
}

/** The board that `--board` names. */
export function openLayout(nameOrFile: string): Layout {
  return getLayout(nameOrFile);
}
