// Plays one possible deal on from a candidate move until the bag is empty, where the endgame search takes over.
import { findBestMoves } from './best-moves';
import { beginRollout } from './candidates';
import { dealInOrder } from './deal';
import { setEndgame } from './endgame/search';
import { bagCount, gameOver, makeMove, mover, passesLeft, Seat, staticMove, takeUpRack } from './game';
import { Leaves } from './leaves';
import { Move } from './move';
import { seedRandom } from './random';
import { SHORTLIST } from './shortlist';

/**
 * Deals the unseen tiles as they lie, and makes the candidate. While tiles are left to draw both players then move
 * statically, save that the first reply is the one of rank `reply`, counted from 0. Returns the seat on turn in the
 * endgame that this sets, or -1 if the game has ended without one.
 */
export function playOutBag(candidate: i32, reply: i32, leaves: Leaves): i32 {
  seedRandom(0, 0);
  dealInOrder();
  beginRollout(candidate);
  if (!gameOver && bagCount() > 0) {
    takeUpRack(leaves);
    makeMove(Move.at(SHORTLIST, findBestMoves(reply + 1, bagCount()) - 1));
  }
  while (!gameOver && bagCount() > 0) makeMove(staticMove(leaves));
  if (gameOver) return -1;
  const own = Seat.at(mover);
  const other = Seat.at(mover ^ 1);
  setEndgame(own.rack, own.count, other.rack, other.count, passesLeft());
  return mover;
}
