// The ways to take tiles from the rack, grouped by how many they take, in columns that can be tested four at a time.
import { Filter } from './anagrams';
import { Table } from './memory';
import { isLeave, keepValues, Subset, wholeRack } from './rack';
import { NO_EQUITY, POINT } from './tiles';

/** Seven tiles give at most 35 subsets of one size. The rest is padding for the last vector. */
const GROUP_CAPACITY = 40;
/** A group for each number of tiles, and from `WORD_GROUPS` on the same again with only the subsets that may be words. */
export const WORD_GROUPS = 8;
const GROUPS = 2 * WORD_GROUPS;
const COLUMN_BYTES = GROUPS * GROUP_CAPACITY * 4;

/** The slots used, repeated in all four bytes. */
export const choiceSlots = Table.at<u32>(memory.data(COLUMN_BYTES, 16));
export const choiceFaces = Table.at<i32>(memory.data(COLUMN_BYTES, 16));
export const choiceKeeps = Table.at<i32>(memory.data(COLUMN_BYTES, 16));
export const groupSizes = Table.at<i32>(memory.data(GROUPS * 4, 16));

/** For each group, the most that face value times 1, 2, 3 and 4, plus the value of the rest, comes to. */
const groupBests = Table.at<i32>(memory.data(GROUPS * 16, 16));
const groupTopFaces = Table.at<i32>(memory.data(GROUPS * 4, 16));

export function groupStart(group: i32): i32 {
  return group * GROUP_CAPACITY;
}

export function listChoices(): void {
  for (let group = 0; group < GROUPS; group++) {
    groupSizes[group] = 0;
    groupTopFaces[group] = 0;
    groupBests.setVector(group << 2, i32x4.splat(NO_EQUITY));
  }
  for (let kept = 0; kept < wholeRack; kept++) {
    if (!isLeave(kept)) continue;
    const used = wholeRack ^ kept;
    const subset = Subset.of(used);
    const count = popcnt(used);
    addChoice(count, used, subset.faceValue, keepValues[kept]);
    if (Filter.of(count, subset.blanks).mayHave(subset.key)) {
      addChoice(WORD_GROUPS + count, used, subset.faceValue, keepValues[kept]);
    }
  }
}

function addChoice(group: i32, used: i32, face: i32, keep: i32): void {
  const at = groupStart(group) + groupSizes[group];
  groupSizes[group] += 1;
  choiceSlots[at] = used * 0x01010101;
  choiceFaces[at] = face;
  choiceKeeps[at] = keep;
  const totals = i32x4.add(i32x4.mul(i32x4.splat(face * POINT), i32x4(1, 2, 3, 4)), i32x4.splat(keep));
  groupBests.setVector(group << 2, i32x4.max_s(groupBests.vector(group << 2), totals));
  groupTopFaces[group] = max(groupTopFaces[group], face * POINT);
}

/**
 * A bound on face value times `multiplier` plus the value of the rest, over a group. Taking both from one subset is much
 * tighter than taking the best of each. Past a multiplier of four, each step adds at most the highest face value.
 */
export function bestOfGroup(group: i32, multiplier: i32): i32 {
  if (multiplier <= 4) return groupBests[(group << 2) + multiplier - 1];
  return groupBests[(group << 2) + 3] + (multiplier - 4) * groupTopFaces[group];
}
