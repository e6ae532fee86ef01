// The chance of winning from a lead, and the evidence that it is learned from. See src/engine/odds.ts.
import { ensureAnagramIndex } from './anagrams';
import { bagCount, dealNewGame, gameOver, leadOf, makeMove, mover, staticMove } from './game';
import { Leaves } from './leaves';
import { Table } from './memory';
import { seedRandom } from './random';
import { MAX_TILES } from './tiles';

/** Two numbers for each size of bag: what being on turn is worth, and the points that multiply the odds by e. */
export const odds = changetype<Table<f32>>(memory.data(2 * MAX_TILES * 4));

export function tempo(tilesInBag: i32): f32 {
  return odds[2 * tilesInBag];
}

export function scaleOfOdds(tilesInBag: i32): f32 {
  return odds[2 * tilesInBag + 1];
}

/** For the player on turn. */
export function winChance(lead: f32, tilesInBag: i32): f32 {
  return 1 / (1 + Mathf.exp(-(lead + tempo(tilesInBag)) / scaleOfOdds(tilesInBag)));
}

/** The same once the game is over. */
export function resultOf(lead: f32): f32 {
  return lead > 0 ? 1 : lead < 0 ? 0 : 0.5;
}

const MAX_TURNS = 256;
const bagsSeen = changetype<Table<i32>>(memory.data(MAX_TURNS * 4));
const leadsSeen = changetype<Table<f32>>(memory.data(MAX_TURNS * 4));

/** Plays a game, and tallies for each size of bag a count, and the sum and sum of squares of what the mover then gained. */
export function sampleOdds(seed: u32, game: u32, leaves: Leaves, address: usize): void {
  const tally = Table.at<f64>(address);
  ensureAnagramIndex();
  seedRandom(seed, game);
  dealNewGame();
  let turns = 0;
  for (; !gameOver; turns++) {
    if (turns < MAX_TURNS) {
      bagsSeen[turns] = bagCount();
      leadsSeen[turns] = leadOf(mover);
    }
    makeMove(staticMove(leaves));
  }
  for (let turn = 0; turn < min(turns, MAX_TURNS); turn++) {
    const gain = nearest<f64>(leadOf(turn & 1) - leadsSeen[turn]);
    const at = 3 * bagsSeen[turn];
    tally[at] += 1;
    tally[at + 1] += gain;
    tally[at + 2] += gain * gain;
    // Later turns with an empty bag are another matter: the racks are short.
    if (bagsSeen[turn] === 0) break;
  }
}
