/** The chance of winning from a lead, and how a chance and a lead combine into one utility. */
import type { Odds } from '../lexicon/leaves.ts';
import type { Position } from '../rules/position.ts';
import { fullBag, type TileSet } from '../rules/tile-set.ts';
import { RACK_SIZE } from '../rules/tiles.ts';

/** A logistic curve lies within 1% of the normal one whose standard deviation is this many times its scale. */
export const DEVIATION_PER_SCALE = 1.7;
/** What a point of spread is worth beside a chance of winning. It decides little until the game is as good as settled. */
export const SPREAD_WEIGHT = 0.0001;

export interface Forecast {
  readonly chance: number;
  /** The mover's lead at the end of the game. */
  readonly finalLead: number;
}

export function utilityOf({ chance, finalLead }: Forecast): number {
  return chance + SPREAD_WEIGHT * finalLead;
}

/** How many sizes the bag can have, and so how many rows the odds have. */
export function bagSizes(tileSet: TileSet): number {
  return Math.max(fullBag(tileSet).length - 2 * RACK_SIZE, 0) + 1;
}

/** The mover's lead over whoever is best placed among the others. */
export function leadOf({ scores }: Pick<Position, 'scores'>): number {
  return scores[0] - Math.max(...scores.slice(1));
}

/** The chance for the player on turn, whose `lead` counts what both leaves are worth. */
export function winChance(odds: Odds, lead: number, bag: number): number {
  const [tempo, scale] = odds[Math.min(bag, odds.length - 1)];
  return 1 / (1 + Math.exp(-(lead + tempo) / scale));
}

/** The same once the game is over. A tie counts half. */
export function resultOf(lead: number): number {
  return (1 + Math.sign(lead)) / 2;
}
