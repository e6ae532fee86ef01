import { isOnBoard, tileAt } from '../../../rules/board.ts';
import type { Square } from '../../../rules/layout.ts';
import { type Draft, sameSquare } from './draft.ts';

/** A square, or by its number a slot of the rack. */
export type Place = Square | number;

export interface TileMove {
  readonly id: number;
  /** Absent for a tile that has just been drawn. */
  readonly from?: Place;
  readonly to: Place;
}

/** The tiles that were drawn or went to or from a square. Those that only changed slots slide along by themselves. */
export function tileMoves(before: Draft, after: Draft): TileMove[] {
  return after.tiles.flatMap(({ id, at }, slot): TileMove[] => {
    const to = at ?? slot;
    const oldSlot = before.tiles.findIndex((held) => held.id === id);
    if (oldSlot < 0) return [{ id, to }];
    const { at: was, tile } = before.tiles[oldSlot];
    // A tile that was played keeps its slot if its like is drawn.
    if (was && isOnBoard(after.board, was) && tileAt(after.board, was) === tile) return [{ id, to }];
    const stayed = at ? sameSquare(was, at) : !was;
    return stayed ? [] : [{ id, from: was ?? oldSlot, to }];
  });
}
