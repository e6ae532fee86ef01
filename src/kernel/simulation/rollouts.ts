// Rollouts: a candidate move, then a few turns of static play on a random deal, then the chance of winning from there.
import { placeTiles } from '../core/board';
import { Leaves } from '../core/leaves';
import { Table } from '../core/memory';
import { Move, SHORTLIST } from '../core/move';
import { resultOf, tempo, winChance } from '../core/odds';
import { leaveValues, wholeRack } from '../core/rack';
import { seedRandom } from '../core/random';
import { setEndgame } from '../endgame/search';
import {
  bagCount,
  gameOver,
  leadOf,
  loadMoversRack,
  makeMove,
  makeMoveOffBoard,
  mover,
  passesLeft,
  passesLeftAfter,
  Seat,
} from '../game';
import { findBestMoves } from '../movegen/best-moves';
import { evaluate, forecasts } from '../network/evaluate';
import { prepareFeatures } from '../network/features';
import { letterHabitsOf, Network } from '../network/network';
import { beginRollout, dealInOrder, shuffleDeal } from './deal';
import { rolloutMove } from './policy';
import { findReplies, hasStaticReply, REPLIES, replyLeaveValues } from './replies';

/**
 * Plays one trial of a seeded run. A trial is one deal, played out after each of the candidates, so that
 * they are compared on the same luck. Two numbers go to `address` for each rollout: the chance of winning and the
 * lead to be expected at the end.
 */
export function runTrial(
  seed: u32,
  trial: u32,
  count: i32,
  plies: i32,
  leaves: Leaves,
  network: Network | null,
  address: usize,
): void {
  const results = Table.at<f32>(address);
  seedRandom(seed, trial);
  shuffleDeal();
  if (plies > 1) findReplies(count, leaves);
  for (let index = 0; index < count; index++) {
    seedRandom(~seed, trial);
    rollOut(index, plies, leaves, network, Table.at<f32>(results.address(2 * index)));
  }
}

/** With a network, that values the last move. Otherwise the lead and the two leaves do. */
function rollOut(candidate: i32, plies: i32, leaves: Leaves, network: Network | null, result: Table<f32>): void {
  beginRollout(candidate);
  let ply = 1;
  if (plies > 1 && hasStaticReply()) {
    const reply = Move.at(REPLIES, candidate);
    if (reply.isPlay) placeTiles(reply.firstSquare, reply.tiles, reply.count);
    makeMoveOffBoard(reply, replyLeaveValues[candidate]);
    ply++;
  }
  // Once the bag is empty the end is near and the odds say little, so play goes on to the end. Nor do they know of
  // an end by scoreless turns, so play goes on while that is a turn away.
  for (; !gameOver; ply++) {
    const move = rolloutMove(leaves);
    const emptiesBag = bagCount() <= (move.isPlay ? i32(move.count) : 0);
    if (ply < plies || emptiesBag || passesLeftAfter(move) <= 1) {
      makeMove(move);
    } else if (network !== null) {
      prepareFeatures(letterHabitsOf(network), Seat.at(mover ^ 1).leaveValue);
      evaluate(0, leaves, network);
      return report(result, mover, forecasts[0], forecasts[1]);
    } else {
      makeMoveOffBoard(move, leaveValues[move.kept]);
      return report(result, mover, winChance(leadOf(mover), bagCount()), leadOf(mover) + tempo(bagCount()));
    }
  }
  report(result, 0, resultOf(leadOf(0)), leadOf(0));
}

/** Writes a seat's chance and final lead as those of seat 0. */
function report(result: Table<f32>, seat: i32, chance: f32, lead: f32): void {
  result[0] = seat === 0 ? chance : 1 - chance;
  result[1] = seat === 0 ? lead : -lead;
}

// Plays one possible deal on from a candidate move until the bag is empty, where the endgame search takes over.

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
    loadMoversRack(leaves);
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
