import { EMPTY, isOnBoard, tileAt } from '../../../rules/board.ts';
import type { Square } from '../../../rules/layout.ts';
import { directionTowards, type Draft, heldAt } from './draft.ts';

/** How far from a square's centre, in squares, a tile may be let go and still land there. */
const REACH = 1.3;
/** How much nearer a square counts as when it lines up with the tiles already laid. */
const PULL = 0.45;

/**
 * Where a tile that is let go at a point lands, if anywhere. The point is in squares from the board's first corner.
 * A near miss is forgiven: over a played tile or just past the edge, the tile takes the nearest square that is open.
 */
export function landingSquare(draft: Draft, id: number, point: Square): Square | undefined {
  const others = { ...draft, tiles: draft.tiles.filter((tile) => tile.id !== id) };
  let best: Square | undefined;
  let least = Infinity;
  for (const row of [0, -1, 1].map((step) => Math.floor(point.row) + step)) {
    for (const column of [0, -1, 1].map((step) => Math.floor(point.column) + step)) {
      const square = { row, column };
      const distance = Math.hypot(row + 0.5 - point.row, column + 0.5 - point.column);
      if (distance > REACH || !isOnBoard(draft.board, square) || tileAt(draft.board, square) !== EMPTY) continue;
      const cost = distance - (!heldAt(others, square) && directionTowards(others, square) ? PULL : 0);
      if (cost < least) [best, least] = [square, cost];
    }
  }
  return best;
}
