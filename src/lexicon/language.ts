import type { TileSet } from '../rules/tile-set.ts';
import { TILE_SET_NAMES } from '../rules/tile-sets.ts';

/** The language that a tile set is for. A home-made set counts as Spanish if it has Ñ, and otherwise as English. */
export function languageOf({ name, tiles }: TileSet): string {
  if (TILE_SET_NAMES.includes(name)) return name === 'english_super' ? 'english' : name;
  return tiles.some(({ label }) => label === 'Ñ') ? 'spanish' : 'english';
}
