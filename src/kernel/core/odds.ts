// The chance of winning from a lead. See src/engine/odds.ts.
import { Table } from './memory';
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
