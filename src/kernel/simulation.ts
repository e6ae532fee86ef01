// Rollouts: a candidate move, then a few turns of static play on a random deal, then the chance of winning from there.
import { ensureAnagramIndex } from './anagrams';
import { MAX_BOARD_BYTES, placeTiles, restoreBoard, saveBoard } from './board';
import { beginDeal, shuffleDeal } from './deal';
import { surveyPosition } from './evaluator/describe';
import { forecasts, judge } from './evaluator/judge';
import { Network } from './evaluator/network';
import { bagCount, gameOver, leadOf, makeMove, makeMoveOffBoard, mover, Seat, staticMove } from './game';
import { Leaves } from './leaves';
import { allocate, Table } from './memory';
import { Move, MOVE_BYTES } from './move';
import { resultOf, tempo, winChance } from './odds';
import { keepValues } from './rack';
import { seedRandom } from './random';

export const MAX_CANDIDATES = 64;

/** For the host to fill. */
export const CANDIDATES = memory.data(MAX_CANDIDATES * MOVE_BYTES, 16);
const leaveValues = changetype<Table<i32>>(memory.data(MAX_CANDIDATES * 4));
/** The board after each candidate. */
let boards: usize = 0;
const ROOT_BOARD = memory.data(MAX_BOARD_BYTES, 64);

/** Takes the first `count` of `CANDIDATES` as moves from the current board and rack. */
export function prepareCandidates(count: i32): void {
  ensureAnagramIndex();
  if (boards === 0) boards = allocate(MAX_CANDIDATES * MAX_BOARD_BYTES);
  saveBoard(ROOT_BOARD);
  for (let index = 0; index < count; index++) {
    const move = Move.at(CANDIDATES, index);
    leaveValues[index] = keepValues[move.kept];
    if (move.isPlay) placeTiles(move.firstSquare, move.tiles, move.count);
    saveBoard(boards + index * MAX_BOARD_BYTES);
    restoreBoard(ROOT_BOARD);
  }
}

/**
 * Plays trials `from` up to `to` of a seeded run. A trial is one deal, played out after each of the candidates, so that
 * they are compared on the same luck. Two numbers go to `address` for each rollout: the chance of winning and the
 * lead to be expected at the end.
 */
export function runTrials(
  seed: u32,
  from: u32,
  to: u32,
  count: i32,
  plies: i32,
  leaves: Leaves,
  network: Network | null,
  address: usize,
): void {
  let result = Table.at<f32>(address);
  for (let trial = from; trial < to; trial++) {
    seedRandom(seed, trial);
    shuffleDeal();
    for (let index = 0; index < count; index++) {
      seedRandom(~seed, trial);
      rollOut(index, plies, leaves, network, result);
      result = Table.at<f32>(result.address(2));
    }
  }
}

/** Starts a game from the deal in hand, and makes a candidate. */
export function beginRollout(candidate: i32): void {
  restoreBoard(boards + candidate * MAX_BOARD_BYTES);
  beginDeal();
  makeMoveOffBoard(Move.at(CANDIDATES, candidate), leaveValues[candidate]);
}

/** With a network, that values the last move. Otherwise the lead and the two leaves do. */
function rollOut(candidate: i32, plies: i32, leaves: Leaves, network: Network | null, result: Table<f32>): void {
  beginRollout(candidate);
  // Once the bag is empty the end is near and the odds say little, so play goes on to the end.
  for (let ply = 1; !gameOver; ply++) {
    const move = staticMove(leaves);
    const emptiesBag = bagCount() <= (move.isPlay ? i32(move.count) : 0);
    if (ply < plies || emptiesBag) {
      makeMove(move);
    } else if (network !== null) {
      surveyPosition(Seat.at(mover ^ 1).leaveValue);
      judge(0, leaves, network);
      return report(result, mover, forecasts[0], forecasts[1]);
    } else {
      makeMoveOffBoard(move, keepValues[move.kept]);
      if (gameOver) break;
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
