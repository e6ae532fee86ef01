// Rough upper bounds, in whole points, for every span open to the rack. All the spans that start at one gap are bounded
// at once, one to a vector lane, so that only the few with high bounds need be worked out in full.
import { contacts, laneCount, Lanes, MAX_LANES, MAX_SIZE, occupied, size } from '../core/board';
import { Table } from '../core/memory';
import { rackCount, Subset, wholeRack } from '../core/rack';
import { bingoBonus, bitOf, POINT_BITS, RACK_SIZE } from '../core/tiles';
import { CROSSES, Gap, listGaps, MAIN, MAIN_BEFORE_WORD, PREMIUMS, unfitSquares } from './gaps';
import { bestOfGroup, WORD_GROUPS } from './subset-groups';

/** A start has a bound for each number of tiles from one to eight, though the eighth is never possible. */
export const SPANS_PER_START = 8;
export const MAX_STARTS = MAX_LANES * MAX_SIZE + 8;
export const IMPOSSIBLE = -32768;
const UNBOUNDED = 32767;

export const roughBounds = changetype<Table<i16>>(memory.data(MAX_STARTS * SPANS_PER_START * 2, 16));
/** The first gap of each start. */
export const startGaps = changetype<Table<Gap>>(memory.data(MAX_STARTS * 4));
export let startCount = 0;
/** About the highest of the bounds, leaving out those that seldom come true: for seven tiles, or for great multipliers. */
export let likelyTop = 0;

// What the rack can add to a span is at most `slope` times the multiplier plus `base`. There is a row for each number of
// squares before the first tile, since the spans that end short of that must be words of the rack alone.
const ROWS = SPANS_PER_START + 1;
const slopes = changetype<Table<i32>>(memory.data(ROWS * SPANS_PER_START * 4, 16));
const bases = changetype<Table<i32>>(memory.data(ROWS * SPANS_PER_START * 4, 16));

/** Eight entries read from the right place rule out the spans that are too short, or those that are too long. */
const LIMITS = changetype<Table<i16>>(memory.data(3 * SPANS_PER_START * 2, 16));

export function boundSpans(lanes: Lanes): void {
  for (let part = 0; part < 3; part++) {
    LIMITS.setVector(part * SPANS_PER_START, i16x8.splat(part === 1 ? i16(UNBOUNDED) : i16(IMPOSSIBLE)));
  }
  fitLines();
  startCount = 0;
  let top = i16x8.splat(i16(IMPOSSIBLE));
  for (let lane = 0, gap = Gap.first(); lane < laneCount; lane++) {
    if (contacts[lane] === 0 || (lanes & bitOf(lane)) === 0) continue;
    listGaps(lane, gap);
    top = i16x8.max_s(top, boundLane(lane, gap.plus(1)));
    gap = gap.plus(size + 2 - popcnt(occupied[lane]));
  }
  for (let spare = 0; spare < 8; spare++) {
    roughBounds.setVector((startCount + spare) * SPANS_PER_START, i16x8.splat(i16(IMPOSSIBLE)));
  }
  top = i16x8.max_s(top, i16x8.shuffle(top, top, 3, 4, 5, 0, 0, 0, 0, 0));
  likelyTop = max(max(i16x8.extract_lane_s(top, 0), i16x8.extract_lane_s(top, 1)), i16x8.extract_lane_s(top, 2));
}

function fitLines(): void {
  const last = (ROWS - 1) * SPANS_PER_START;
  for (let count = 1; count <= RACK_SIZE; count++) {
    fitLine(count - 1, count, count);
    fitLine(last + count - 1, WORD_GROUPS + count, count);
  }
  for (let row = 1; row < ROWS - 1; row++) {
    for (let half = 0; half < SPANS_PER_START; half += 4) {
      const isWord = i32x4.lt_s(i32x4(1, 2, 3, 4), i32x4.splat(row - half));
      const at = row * SPANS_PER_START + half;
      slopes.setVector(at, v128.bitselect(slopes.vector(last + half), slopes.vector(half), isWord));
      bases.setVector(at, v128.bitselect(bases.vector(last + half), bases.vector(half), isWord));
    }
  }
}

/** A group's best is the highest of some straight lines in the multiplier, so from one to four it lies below its chord. */
function fitLine(at: i32, group: i32, count: i32): void {
  const atOne = (bestOfGroup(group, 1) >> POINT_BITS) + 1;
  slopes[at] = ((bestOfGroup(group, 4) >> POINT_BITS) + 1 - atOne + 2) / 3;
  bases[at] = atOne - slopes[at] + (count === RACK_SIZE ? bingoBonus : 0);
}

/** Returns the highest real bound for each number of tiles. */
function boundLane(lane: i32, firstGap: Gap): v128 {
  const tiles = occupied[lane];
  const touching = contacts[lane];
  const dead = unfitSquares(lane) & ~tiles;
  const playable = Subset.of(wholeRack).playable;
  let top = i16x8.splat(i16(IMPOSSIBLE));
  let start = startCount;
  for (let starts = withinReach(touching, ~dead) & ~(tiles << 1); starts !== 0; starts &= starts - 1) {
    const from = ctz(starts);
    const gap = firstGap.plus(from - popcnt(tiles & ((1 << from) - 1)));
    const beforeTile = ctz((tiles >> from) | (1 << SPANS_PER_START));
    const tooFew = min(ctz(touching >> from), max(beforeTile - 1, 0));
    const square = gap.square;
    const most = min(popcnt((~tiles >> from) & ((1 << ctz(dead >> from)) - 1)), rackCount);
    const row = beforeTile * SPANS_PER_START;
    const limits = i16x8.min_s(LIMITS.vector(SPANS_PER_START - tooFew), LIMITS.vector(2 * SPANS_PER_START - most));
    const shorter = inline.always(fourBounds(gap, 0, row));
    const longer = inline.always(fourBounds(gap, 4, row));
    const bounds = i16x8.min_s(i16x8.narrow_i32x4_s(shorter, longer), limits);
    roughBounds.setVector(start * SPANS_PER_START, bounds);
    startGaps[start] = gap;
    start += i32((square.rightExtensions & square.crossSet & playable) !== 0);
    // Adding one wraps an unbounded span round to the lowest number.
    top = i16x8.max_s(top, i16x8.add(bounds, i16x8.splat(1)));
  }
  startCount = start;
  return top;
}

/** The open squares from which one of `targets` is at most seven open squares on. */
function withinReach(targets: i32, open: i32): i32 {
  let reached = targets & open;
  reached |= (reached >> 1) & open;
  open &= open >> 1;
  reached |= (reached >> 2) & open;
  open &= open >> 2;
  return reached | ((reached >> 4) & open);
}

/** For the spans that start at `gap` and take from `fewer` + 1 to `fewer` + 4 tiles. */
function fourBounds(gap: Gap, fewer: i32, row: i32): v128 {
  const end = gap.plus(fewer + 1);
  const premiums = i32x4.sub(end.vector(PREMIUMS), i32x4.splat(gap.get(PREMIUMS)));
  const main = i32x4.sub(end.vector(MAIN), i32x4.splat(gap.get(MAIN_BEFORE_WORD)));
  const crosses = i32x4.sub(end.vector(CROSSES), i32x4.splat(gap.get(CROSSES)));
  const multiplied = i32x4.mul(i32x4.add(main, slopes.vector(row + fewer)), i32x4.max_s(premiums, i32x4.splat(1)));
  const bounds = i32x4.add(i32x4.add(multiplied, crosses), bases.vector(row + fewer));
  return v128.bitselect(i32x4.splat(UNBOUNDED), bounds, i32x4.gt_s(premiums, i32x4.splat(4)));
}
