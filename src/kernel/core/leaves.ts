// Looks up what the tiles kept are worth. The numbering of leaves is that of src/lexicon/leaves.ts.
import { allocate, Table } from './memory';
import { RACK_SIZE, tileAt, Tiles } from './tiles';

export const SUBSETS = 1 << RACK_SIZE;

@unmanaged
export class Leaves {
  /** By leave number, in 64ths of a point. */
  values: Table<i16>;
  /** The most tiles that a leave in the table has. */
  order: i32;
  /** Whether a leave is worth the sum of the entries for all its parts, rather than its own entry alone. */
  additive: bool;
}

/** The table is left for the host to fill. */
export function createLeaves(entries: i32, order: i32, additive: bool): Leaves {
  const leaves = changetype<Leaves>(allocate(offsetof<Leaves>()));
  leaves.values = Table.at<i16>(allocate(usize(entries) * 2));
  leaves.order = order;
  leaves.additive = additive;
  return leaves;
}

export function leaveTableOf(leaves: Leaves): usize {
  return changetype<usize>(leaves.values);
}

/** What a tile adds to a leave's number when it comes at a given place in sorted order: 64 tiles for each place. */
export const numberSteps = changetype<Table<i32>>(memory.data(8 * 64 * 4));

/** The number of the leave that each subset of the last rack makes. */
export const leaveNumbers = changetype<Table<i32>>(memory.data(SUBSETS * 4));

export function numberLeaves(rack: Tiles, count: i32): void {
  for (let slot = 0; slot < count; slot++) {
    const tile = tileAt(rack, slot);
    const bit = 1 << slot;
    for (let rest = 0; rest < bit; rest++) {
      leaveNumbers[rest | bit] = leaveNumbers[rest] + numberSteps[(popcnt(rest) << 6) + tile];
    }
  }
}

/** Fills `worth` for each subset of a sorted rack, a bit for each slot. */
export function valueLeaves(leaves: Leaves, rack: Tiles, count: i32, worth: Table<i16>): void {
  numberLeaves(rack, count);
  const values = leaves.values;
  const order = leaves.order;
  for (let kept = 0; kept < 1 << count; kept++) {
    // Entry 0, the empty leave, is worth nothing.
    worth[kept] = values[leaveNumbers[kept] & -i32(popcnt(kept) <= order)];
  }
  if (leaves.additive) sumOverSubsets(worth);
}

/** Replaces each of 128 entries by the sum over its subsets, one slot at a time. */
function sumOverSubsets(worth: Table<i16>): void {
  for (let at = 0; at < SUBSETS; at += 8) {
    let sums = worth.vector(at);
    sums = i16x8.add_sat_s(sums, i32x4.shl(sums, 16));
    sums = i16x8.add_sat_s(sums, i64x2.shl(sums, 32));
    sums = i16x8.add_sat_s(sums, i64x2.shuffle(i64x2.splat(0), sums, 0, 2));
    worth.setVector(at, sums);
  }
  for (let bit = 8; bit < SUBSETS; bit <<= 1) {
    for (let at = bit; at < SUBSETS; at = (at + 8) | bit) {
      worth.setVector(at, i16x8.add_sat_s(worth.vector(at), worth.vector(at ^ bit)));
    }
  }
}
