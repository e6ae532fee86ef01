import { type Board, EMPTY, type Placement, withTiles } from './board.ts';
import { type Origin, squareAlong } from './coordinates.ts';
import { rackTileOf, subtractTiles, type Tile } from './tiles.ts';

/** Tiles put on the board. It starts at the first square of its whole main word. */
export interface Play extends Origin {
  readonly kind: 'play';
  /** One entry for each square of the main word: the tile placed, or `EMPTY` where one is already there. */
  readonly tiles: readonly Tile[];
}

export interface Exchange {
  readonly kind: 'exchange';
  readonly tiles: readonly Tile[];
}

export interface Pass {
  readonly kind: 'pass';
}

export type Move = Play | Exchange | Pass;

export const PASS: Pass = { kind: 'pass' };

export function placementsOf(play: Play): Placement[] {
  const squares = play.tiles.map((tile, index) => {
    const { row, column } = squareAlong(play, index);
    return { row, column, tile };
  });
  return squares.filter(({ tile }) => tile !== EMPTY);
}

/** The tiles that a move takes from the rack. */
export function tilesUsed(move: Move): Tile[] {
  if (move.kind === 'play') return move.tiles.filter((tile) => tile !== EMPTY).map(rackTileOf);
  return move.kind === 'exchange' ? [...move.tiles] : [];
}

export function applyPlay(board: Board, play: Play): Board {
  return withTiles(board, placementsOf(play));
}

export function boardAfter(board: Board, move: Move): Board {
  return move.kind === 'play' ? applyPlay(board, move) : board;
}

/** The tiles that stay on a rack, in its order. */
export function leaveAfter(rack: readonly Tile[], move: Move): Tile[] {
  return subtractTiles(rack, tilesUsed(move)).rest;
}
