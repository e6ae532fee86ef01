// The best few moves found so far, best first.
import { Table } from './memory';
import { Move, MOVE_BYTES } from './move';
import { NO_EQUITY, Tiles } from './tiles';

export const MAX_SHORTLIST = 64;

export const SHORTLIST = memory.data(MAX_SHORTLIST * MOVE_BYTES, 16);
const equities = changetype<Table<i32>>(memory.data(MAX_SHORTLIST * 4));

export let shortlistCount = 0;
/** The equity that a move must beat to be listed. Every bound in the search is compared with it. */
export let equityToBeat = NO_EQUITY;
let capacity = 1;

export function clearShortlist(wanted: i32, floor: i32 = NO_EQUITY): void {
  capacity = wanted;
  shortlistCount = 0;
  equityToBeat = floor;
}

/** `equity` must be above `equityToBeat`. Of equal moves the first offered stays ahead. */
export function offer(equity: i32, tiles: Tiles, count: i32, start: i32, score: i32, kept: i32): void {
  let place = min(shortlistCount, capacity - 1);
  for (; place > 0 && equities[place - 1] < equity; place--) {
    equities[place] = equities[place - 1];
    Move.at(SHORTLIST, place).copy(Move.at(SHORTLIST, place - 1));
  }
  equities[place] = equity;
  Move.at(SHORTLIST, place).set(tiles, count, start, score, kept);
  shortlistCount = min(shortlistCount + 1, capacity);
  if (shortlistCount === capacity) equityToBeat = equities[capacity - 1];
}
