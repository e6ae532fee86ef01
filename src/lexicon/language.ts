import { memoizeByTileSet } from '../rules/tile-set.ts';
import { originOf } from '../rules/tile-sets.ts';

/** The language that a tile set is for. A set that is no copy of a built-in one counts as Spanish if it has Ñ, and otherwise as English. */
export const languageOf = memoizeByTileSet((tileSet): string => {
  const origin = originOf(tileSet) ?? (tileSet.tiles.some(({ label }) => label === 'Ñ') ? 'spanish' : 'english');
  return origin === 'english_super' ? 'english' : origin;
});
