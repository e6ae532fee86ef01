import type { TileSet } from '../rules/tile-set.ts';
import { RACK_SIZE, type Tile } from '../rules/tiles.ts';

/** Leave values and equities are whole numbers of these to a point. */
export const UNITS_PER_POINT = 64;

/** For each size of bag: what being on turn is worth, and the points of lead that multiply the odds of winning by e. */
export type Odds = readonly (readonly [tempo: number, scale: number])[];

/** What the tiles kept after a move are worth. Plain data. */
export interface Leaves {
  /** The labels of the tiles that it was made for, the blank first. */
  readonly alphabet: readonly string[];
  /** The most tiles that a leave in the table has. */
  readonly order: number;
  /**
   * Whether a leave is worth the sum of the entries for all its subsets, as in the values that we learn, rather than its
   * own entry alone, as in a KLV file.
   */
  readonly additive: boolean;
  /** By leave number. */
  readonly values: Int16Array;
  /** How games played with these values go on, if that was learned with them. */
  readonly odds?: Odds;
}

/** No table has more entries than this. Six tiles from 35 kinds just fit. */
export const MAX_LEAVE_ENTRIES = 4_500_000;

/** The binomial coefficient. */
export function choose(from: number, count: number): number {
  let ways = count > from ? 0 : 1;
  for (let taken = 0; taken < count && ways > 0; taken++) ways = (ways * (from - taken)) / (taken + 1);
  return ways;
}

/** How many leaves of up to `order` tiles there are, the empty one included. */
export function countLeaves(kinds: number, order: number): number {
  return choose(kinds + order, order);
}

/** The highest order, up to `wanted`, whose table has no more than `entries`. */
export function orderThatFits(kinds: number, wanted: number, entries: number): number {
  return countLeaves(kinds, wanted) <= entries ? wanted : orderThatFits(kinds, wanted - 1, entries);
}

/**
 * Leaves are numbered without gaps, shorter ones first, by adding a step for each tile in sorted order (the
 * combinatorial number system). The step for a tile at a place is at `place * 64 + tile`.
 */
export function leaveNumberSteps(kinds: number): Int32Array {
  const steps = new Int32Array(RACK_SIZE * 64);
  for (let place = 0; place < RACK_SIZE; place++) {
    for (let tile = 0; tile < kinds; tile++) {
      steps[place * 64 + tile] = choose(tile + place, place + 1) + choose(kinds + place - 1, place);
    }
  }
  return steps;
}

export function leaveNumber(steps: Int32Array, sorted: ArrayLike<Tile>, length = sorted.length): number {
  let number = 0;
  for (let place = 0; place < length; place++) number += steps[place * 64 + sorted[place]];
  return number;
}

export function alphabetOf(tileSet: TileSet): string[] {
  return tileSet.tiles.map(({ label }) => label);
}

/** A table in which every leave is worth nothing. */
export function emptyLeaves(tileSet: TileSet, order: number, additive: boolean): Leaves {
  const values = new Int16Array(countLeaves(tileSet.tiles.length, order));
  return { alphabet: alphabetOf(tileSet), order, additive, values };
}
