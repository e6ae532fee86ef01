import type { Layout, Square } from './layout.ts';
import type { TileSet } from './tile-set.ts';
import type { Tile } from './tiles.ts';

export const EMPTY = 0;

export interface Board {
  readonly layout: Layout;
  readonly tileSet: TileSet;
  /** Row by row from the top left: `EMPTY`, a letter, or a blank with its letter. */
  readonly squares: readonly Tile[];
}

export interface Placement extends Square {
  readonly tile: Tile;
}

export function emptyBoard(layout: Layout, tileSet: TileSet): Board {
  return { layout, tileSet, squares: Array.from({ length: layout.size ** 2 }, () => EMPTY) };
}

export function isOnBoard({ layout: { size } }: Board, { row, column }: Square): boolean {
  return row >= 0 && row < size && column >= 0 && column < size;
}

export function squareIndex({ layout }: Board, { row, column }: Square): number {
  return row * layout.size + column;
}

/** The tile on a square. Squares beyond the edge are `EMPTY`. */
export function tileAt(board: Board, square: Square): Tile {
  return isOnBoard(board, square) ? board.squares[squareIndex(board, square)] : EMPTY;
}

export function isBoardEmpty(board: Board): boolean {
  return board.squares.every((tile) => tile === EMPTY);
}

/** A copy of the board with these squares set. No rule is checked, and an `EMPTY` tile clears its square. */
export function withTiles(board: Board, placements: readonly Placement[]): Board {
  const squares = [...board.squares];
  for (const placement of placements) squares[squareIndex(board, placement)] = placement.tile;
  return { ...board, squares };
}
