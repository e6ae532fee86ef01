// A move, and the list of best moves that a search fills.
import { Square } from './board';
import { CHECKED, checked } from './checks';
import { Table } from './memory';
import { leaveValues, rackCount } from './rack';
import { NO_EQUITY, POINT, Tiles } from './tiles';

export const MOVE_BYTES = 16;

/** A play, an exchange or a pass, for the current rack. src/engine/host/moves.ts reads and writes the same bytes. */
@unmanaged
export class Move {
  /** The tiles placed, in order along the lane, or those exchanged. */
  tiles: Tiles;
  score: i32;
  /** The index of the first square of the main word. It is 0 for an exchange or a pass. */
  start: u16;
  /** How many `tiles` there are: 0 for a pass. */
  count: u8;
  /** The subset of the rack that stays. */
  kept: u8;

  @inline static at(list: usize, index: i32): Move {
    return changetype<Move>(checked(list, list + usize(index) * MOVE_BYTES, MOVE_BYTES));
  }

  @inline set(tiles: Tiles, count: i32, start: i32, score: i32, kept: i32): void {
    this.tiles = tiles;
    this.score = score;
    this.start = u16(start);
    this.count = u8(count);
    this.kept = u8(kept);
  }

  @inline copy(other: Move): void {
    v128.store(changetype<usize>(this), v128.load(changetype<usize>(other)));
  }

  @inline get isPlay(): bool {
    return this.start !== 0;
  }

  @inline get firstSquare(): Square {
    return Square.at(this.start);
  }

  /** Valid until the rack changes. */
  @inline get equity(): i32 {
    return this.score * POINT + leaveValues[this.kept];
  }
}

// The shortlist: the best few moves found so far, best first.

export const MAX_SHORTLIST = 64;

export const SHORTLIST = memory.data(MAX_SHORTLIST * MOVE_BYTES, 16);
const equities = changetype<Table<i32>>(memory.data(MAX_SHORTLIST * 4));

export let shortlistCount = 0;
/** The equity that a move must beat to be listed. Every bound in the search is compared with it. */
export let equityToBeat = NO_EQUITY;
let capacity = 1;

export function clearShortlist(wanted: i32, floor: i32 = NO_EQUITY): void {
  if (CHECKED) assert(wanted >= 1 && wanted <= MAX_SHORTLIST, 'the shortlist cannot hold that many moves');
  capacity = wanted;
  shortlistCount = 0;
  equityToBeat = floor;
}

/** `equity` must be above `equityToBeat`. Of equal moves the first offered stays ahead. */
export function offer(equity: i32, tiles: Tiles, count: i32, start: i32, score: i32, kept: i32): void {
  if (CHECKED) assert(equity > equityToBeat, 'a move offered must beat the shortlist');
  if (CHECKED) assert(count + popcnt(kept) === rackCount, 'a move must use or keep each tile');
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
