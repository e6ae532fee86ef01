import type { TileSet } from './tile-set.ts';
import { getTileSet, isBuiltInTileSet, TILE_SET_NAMES } from './tile-sets.ts';

const lettersOf = ({ tiles }: TileSet): string =>
  tiles
    .map(({ label }) => label)
    .sort()
    .join();

const contentsOf = ({ tiles }: TileSet): string =>
  tiles
    .map(({ label, count, value }) => `${label}:${count}:${value}`)
    .sort()
    .join();

/**
 * The name of the built-in set that this one is a copy of, whatever it is called: the one with the same tiles, or else
 * the only one with the same letters. Ask this, not the set's own name, to decide anything.
 */
export function originOf(tileSet: TileSet): string | undefined {
  if (isBuiltInTileSet(tileSet)) return tileSet.name;
  const alike = TILE_SET_NAMES.map(getTileSet).filter((other) => lettersOf(other) === lettersOf(tileSet));
  return (alike.length === 1 ? alike[0] : alike.find((other) => contentsOf(other) === contentsOf(tileSet)))?.name;
}
