// A span is a stretch of a lane that one word could fill exactly. This lists the spans open to the rack, each with an
// upper bound on the equity of any play there, in buckets by that bound.
import { Filter } from './anagrams';
import { contacts, laneCount, MAX_LANES, MAX_SIZE, occupied, size, Square } from './board';
import { bestOfGroup, WORD_GROUPS } from './choices';
import { Table } from './memory';
import { rackCount, slotsOf, Subset, wholeRack } from './rack';
import { equityToBeat } from './shortlist';
import { allLetters, bingoBonus, BLANK, firstLetter, Letters, POINT, RACK_SIZE, tileKeys, tileValues } from './tiles';

@unmanaged
export class Span {
  /** The address of the next span in its bucket, or 0. */
  next: u32;
  bound: i32;
  /** The key of the tiles already in it. */
  key: u32;
  /** What any play here scores whatever its tiles: the tiles already down, the cross-words' and any bonus. */
  baseScore: i32;
  /** `baseScore` plus the most that letter premiums and cross-words can add to the face value of the tiles placed. */
  scoreBound: i32;
  /** For up to four squares that not every tile fits, a byte of the slots that do. Spare bytes are all ones. */
  hooks: u32;
  start: u16;
  multiplier: u16;
  length: u8;
  /** How many empty squares it has. */
  count: u8;
}

const SPAN_BYTES = 32;
const SPANS = memory.data(MAX_LANES * MAX_SIZE * RACK_SIZE * SPAN_BYTES, 64);
let spanEnd: usize = 0;

/** A bucket is two points wide. The last takes every bound above it, and the first every one below. */
export const BUCKETS = 256;
const BUCKET_BITS = 7;
const BUCKET_OF_ZERO = 32;
export const buckets = Table.at<u32>(memory.data(BUCKETS * 4));
export let topBucket = 0;

/** Whether a bucket may hold a bound above `equity`. */
export function bucketMayBeat(bucket: i32, equity: i32): bool {
  return bucket === BUCKETS - 1 || (bucket + 1 - BUCKET_OF_ZERO) << BUCKET_BITS > equity;
}

// By square of the lane in hand: the slots that fit it, and the most that the best of them gains there over its face
// value in the main word (before word premiums) and in the cross-word.
const fittingSlots = Table.at<i32>(memory.data(MAX_SIZE * 4));
const letterGains = Table.at<i32>(memory.data(MAX_SIZE * 4));
const crossGains = Table.at<i32>(memory.data(MAX_SIZE * 4));

export function listSpans(): void {
  memory.fill(buckets.address(0), 0, usize(topBucket + 1) * 4);
  spanEnd = SPANS;
  topBucket = 0;
  for (let lane = 0; lane < laneCount; lane++) if (contacts[lane] !== 0) listLane(lane);
}

function slotsFitting(allowed: Letters): i32 {
  if (allowed === allLetters) return wholeRack;
  let slots: i32 = allowed !== 0 ? slotsOf[BLANK] : 0;
  for (let rest = allowed & Subset.of(wholeRack).letters; rest !== 0; rest &= rest - 1) {
    slots |= slotsOf[firstLetter(rest)];
  }
  return slots;
}

function listLane(lane: i32): void {
  const first = Square.inLane(lane, 0);
  const tiles = occupied[lane];
  const touching = contacts[lane];
  const onBoard = (1 << size) - 1;
  let dead = 1 << size;
  for (let rest = onBoard & ~tiles; rest !== 0; rest &= rest - 1) {
    const offset = ctz(rest);
    const square = first.plus(offset);
    const slots = slotsFitting(square.allowed);
    const value = i32(Subset.of(slots).highestValue);
    dead |= i32(slots === 0) << offset;
    fittingSlots[offset] = slots;
    letterGains[offset] = value * (i32(square.letterMultiplier) - 1);
    crossGains[offset] = value * square.letterMultiplier * square.crossMultiplier;
  }
  for (let starts = onBoard & ~(tiles << 1) & ~dead; starts !== 0; starts &= starts - 1) {
    const from = ctz(starts);
    if (touching >> from === 0) break;
    const contact = from + ctz(touching >> from);
    const stop = from + ctz(dead >> from);
    if (contact - from <= rackCount && contact < stop) listFrom(first, from, contact, stop);
  }
}

/** Lists the spans that start at `from`, reach `contact` and end before `stop`, by growing one a tile at a time. */
function listFrom(first: Square, from: i32, contact: i32, stop: i32): void {
  const rack = Subset.of(wholeRack);
  let square = first.plus(from);
  let end = from;
  let key: u32 = 0;
  let through = 0;
  for (; !square.isEmpty; square = square.next, end++) {
    key += tileKeys[square.tile];
    through += tileValues[square.tile];
  }
  if ((square.afterTiles & square.allowed & rack.playable) === 0) return;

  let multiplier = 1;
  let crossScores = 0;
  let letterGain = 0;
  let crossGain = 0;
  let hooks: u32 = 0xffffffff;
  for (let count = 1; count <= rackCount && end < stop; count++) {
    multiplier *= square.wordMultiplier;
    crossScores += square.crossScore;
    letterGain += letterGains[end];
    crossGain += crossGains[end];
    if (fittingSlots[end] !== wholeRack) hooks = (hooks << 8) | fittingSlots[end];
    for (square = square.next, end++; !square.isEmpty; square = square.next, end++) {
      key += tileKeys[square.tile];
      through += tileValues[square.tile];
    }
    const length = end - from;
    if (end <= contact || length < 2) continue;

    const baseScore = through * multiplier + crossScores + (count === RACK_SIZE ? bingoBonus : 0);
    const scoreBound = baseScore + letterGain * multiplier + crossGain;
    const bound = scoreBound * POINT + bestOfGroup(length === count ? WORD_GROUPS + count : count, multiplier);
    if (bound <= equityToBeat || bound < -(1 << 28)) continue;
    // Spans for the whole rack have the highest bounds and nearly never hold a word, so they are tested here.
    if (count === rackCount && !Filter.of(length, rack.blanks).mayHave(key + rack.key)) continue;

    const span = changetype<Span>(spanEnd);
    const bucket = min(max((bound >> BUCKET_BITS) + BUCKET_OF_ZERO, 0), BUCKETS - 1);
    span.next = buckets[bucket];
    span.bound = bound;
    span.key = key;
    span.baseScore = baseScore;
    span.scoreBound = scoreBound;
    span.hooks = hooks;
    span.start = u16(first.index + from);
    span.multiplier = u16(multiplier);
    span.length = u8(length);
    span.count = u8(count);
    buckets[bucket] = u32(spanEnd);
    spanEnd += SPAN_BYTES;
    topBucket = max(topBucket, bucket);
  }
}
