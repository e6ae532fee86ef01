/**
 * A tile is a small integer: 0 is the blank, and 1 to 63 are the letters in their tile set's order.
 * A blank that stands for a letter is that letter plus `BLANK_FLAG`.
 */
export type Tile = number;

export const BLANK: Tile = 0;
export const BLANK_FLAG = 64;
export const MAX_LETTERS = 63;
export const RACK_SIZE = 7;

export function letterOf(tile: Tile): Tile {
  return tile & MAX_LETTERS;
}

export function isBlank(tile: Tile): boolean {
  return tile === BLANK || tile >= BLANK_FLAG;
}

export function blankAs(letter: Tile): Tile {
  return letter | BLANK_FLAG;
}

/** The tile as it stands on a rack, where a blank has no letter. */
export function rackTileOf(tile: Tile): Tile {
  return tile >= BLANK_FLAG ? BLANK : tile;
}

export function sortTiles(tiles: readonly Tile[]): Tile[] {
  return tiles.toSorted((a, b) => a - b);
}

/** Takes `tiles` out of `from`, keeping the order of the rest. `missing` lists those that were not there. */
export function subtractTiles(from: readonly Tile[], tiles: readonly Tile[]): { rest: Tile[]; missing: Tile[] } {
  const rest = [...from];
  const missing: Tile[] = [];
  for (const tile of tiles) {
    const index = rest.indexOf(tile);
    if (index < 0) missing.push(tile);
    else rest.splice(index, 1);
  }
  return { rest, missing };
}

/** The fewest tiles that hold both lists, sorted. */
export function uniteTiles(a: readonly Tile[], b: readonly Tile[]): Tile[] {
  return sortTiles([...a, ...subtractTiles(a, b).missing]);
}
