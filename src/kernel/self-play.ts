import { ensureAnagramIndex } from './anagrams';
import { dealNewGame, gameOver, makeMove, mover, Seat, staticMove } from './game';
import { Leaves } from './leaves';
import { seedRandom } from './random';

/** Plays game number `game` of a seeded run between two static players, and returns the number of moves. */
export function playStaticGame(seed: u32, game: u32, first: Leaves | null, second: Leaves | null): i32 {
  ensureAnagramIndex();
  seedRandom(seed, game);
  dealNewGame();
  let moves = 0;
  for (; !gameOver; moves++) makeMove(staticMove(mover === 0 ? first : second));
  return moves;
}

export function scoreOfSeat(seat: i32): i32 {
  return Seat.at(seat).score;
}
