// Rollouts: a candidate move, then a few turns of static play on a random deal, then the chance of winning from there.
import { placeTiles } from './board';
import { beginRollout } from './candidates';
import { shuffleDeal } from './deal';
import { rolloutMove } from './ending-choice';
import { surveyPosition } from './evaluator/describe';
import { forecasts, judge } from './evaluator/judge';
import { Network } from './evaluator/network';
import { bagCount, gameOver, leadOf, makeMove, makeMoveOffBoard, mover, passesLeftAfter, Seat } from './game';
import { Leaves } from './leaves';
import { Table } from './memory';
import { Move } from './move';
import { resultOf, tempo, winChance } from './odds';
import { keepValues } from './rack';
import { seedRandom } from './random';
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
      surveyPosition(Seat.at(mover ^ 1).leaveValue);
      judge(0, leaves, network);
      return report(result, mover, forecasts[0], forecasts[1]);
    } else {
      makeMoveOffBoard(move, keepValues[move.kept]);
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
