// Plays one possible deal on from a candidate move until the bag is empty, where the endgame search takes over.
import { findBestMoves } from './best-moves';
import { beginRollout } from './candidates';
import { dealInOrder } from './deal';
import { rolloutMove } from './ending-choice';
import { setEndgame } from './endgame/search';
import { bagCount, gameOver, makeMove, mover, passesLeft, Seat, takeUpRack } from './game';
import { Leaves } from './leaves';
import { Move } from './move';
import { wholeRack } from './rack';
import { seedRandom } from './random';
import { SHORTLIST } from './shortlist';

/**
 * Deals the unseen tiles as they lie, and makes the candidate. While tiles are left to draw both players then move
 * as in a rollout, save that the first reply is the static one of rank `reply`, counted from 0, or for -1 a pass. Returns
 * the seat on turn in the endgame that this sets, or -1 if the game has ended without one.
 */
export function playOutBag(candidate: i32, reply: i32, leaves: Leaves): i32 {
  seedRandom(0, 0);
  dealInOrder();
  beginRollout(candidate);
  if (!gameOver && bagCount() > 0) {
    takeUpRack(leaves);
    if (reply < 0) Move.at(SHORTLIST, 0).set(0, 0, 0, 0, wholeRack);
    makeMove(Move.at(SHORTLIST, reply < 0 ? 0 : findBestMoves(reply + 1, bagCount()) - 1));
  }
  while (!gameOver && bagCount() > 0) makeMove(rolloutMove(leaves));
  if (gameOver) return -1;
  const own = Seat.at(mover);
  const other = Seat.at(mover ^ 1);
  setEndgame(own.rack, own.count, other.rack, other.count, passesLeft());
  return mover;
}
