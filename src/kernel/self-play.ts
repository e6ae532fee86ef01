import { ensureAnagramIndex } from './anagrams';
import { learnedMove } from './evaluator/judge';
import { Network } from './evaluator/network';
import { dealNewGame, gameOver, makeMove, mover, Seat, staticMove } from './game';
import { Leaves } from './leaves';
import { Table } from './memory';
import { seedRandom } from './random';

/** The host's clock, in milliseconds. */
declare function now(): f64;

/** By seat: how long the last game's moves took. */
const times = changetype<Table<f64>>(memory.data(2 * 8, 8));

/**
 * Plays game number `game` of a seeded run, and returns the number of moves. A player with a network is a learned one,
 * one with only leaves is static, and one with neither plays for score.
 */
export function playGame(
  seed: u32,
  game: u32,
  firstLeaves: Leaves | null,
  secondLeaves: Leaves | null,
  firstNetwork: Network | null,
  secondNetwork: Network | null,
): i32 {
  ensureAnagramIndex();
  seedRandom(seed, game);
  dealNewGame();
  times[0] = times[1] = 0;
  let moves = 0;
  for (let started = now(); !gameOver; moves++) {
    const leaves = mover === 0 ? firstLeaves : secondLeaves;
    const network = mover === 0 ? firstNetwork : secondNetwork;
    makeMove(leaves !== null && network !== null ? learnedMove(leaves, network) : staticMove(leaves));
    const ended = now();
    times[mover ^ 1] += ended - started;
    started = ended;
  }
  return moves;
}

export function scoreOfSeat(seat: i32): i32 {
  return Seat.at(seat).score;
}

export function timeOfSeat(seat: i32): f64 {
  return times[seat];
}
