// Caches the plays that a rack has in a lane. A move changes few lanes, so most of a position's plays are found here.
import { laneCount, MAX_LANES, size, Square } from '../core/board';
import { checked } from '../core/checks';
import { allocate, Table } from '../core/memory';
import { Move, MOVE_BYTES } from '../core/move';
import { loadRack, PackedRack } from '../core/rack';
import { mixBits } from '../core/random';
import { Letters } from '../core/tiles';
import { findLanePlays, playList } from '../movegen/all-plays';

/** This many plays at the front of each lane's list are its best, in order of `strengthOf`. */
export const LEADING_PLAYS = 3;

const ENTRIES = 1 << 17;
const ENTRY_BYTES = 16;
const STORE_BYTES = MOVE_BYTES << 19;

@unmanaged
export class LanePlays {
  key: u64;
  list: usize;
  count: i32;

  @inline static at(entries: usize, index: i32): LanePlays {
    return changetype<LanePlays>(checked(entries, entries + usize(index) * ENTRY_BYTES, ENTRY_BYTES));
  }
}

export const LANE_PLAYS_BYTES = MAX_LANES * ENTRY_BYTES;

let entries: usize = 0;
let store: usize = 0;
let stored = 0;
let salt: u64 = 0;
/** Letters that no rack can show are left out of a lane's key, so that more lanes count as the same. */
let usable: Letters = 0;

/** Set once a list did not fit. Only a rack of many blanks can do that, and nothing is proved afterwards. */
export let hasOverflowed = false;

export function noteOverflow(): void {
  hasOverflowed = true;
}

export function clearLaneCache(): void {
  if (entries === 0) {
    entries = allocate(ENTRIES * ENTRY_BYTES);
    store = allocate(STORE_BYTES);
  }
  salt = mixBits(salt + 1);
  stored = 0;
  hasOverflowed = false;
}

export function setUsableLetters(letters: Letters): void {
  usable = letters;
}

/** A hash of all that decides the plays in a lane. */
export function keyOfLane(lane: i32): u64 {
  let key = u64(lane);
  let square = Square.inLane(lane, 0);
  for (let offset = 0; offset < size; offset++, square = square.next) {
    const crossSet = square.isEmpty ? square.crossSet & usable : 0;
    const rest =
      crossSet === 0 ? u64(square.tile) : (u64(square.crossScore) << 16) | (u64(square.crossMultiplier) << 8);
    key = (rotl<u64>(key, 23) ^ crossSet) * 0x9e3779b97f4a7c15 + rest;
  }
  return mixBits(key);
}

/** Call it before gathering a position's plays: it may discard the lists gathered so far. */
export function makeRoomForPlays(): void {
  if (stored < STORE_BYTES / 2) return;
  salt = mixBits(salt + 1);
  stored = 0;
}

/** Fills `gathered` with a `LanePlays` for each lane where the rack can play, and returns how many there are. */
export function gatherPlays(rack: PackedRack, laneKeys: Table<u64>, gathered: usize): i32 {
  const rackKey = mixBits(rack ^ salt);
  let count = 0;
  for (let lane = 0; lane < laneCount; lane++) {
    const key = laneKeys[lane] ^ rackKey;
    const entry = LanePlays.at(entries, i32(key) & (ENTRIES - 1));
    if (entry.key !== key) fill(entry, key, rack, lane);
    v128.store(changetype<usize>(LanePlays.at(gathered, count)), v128.load(changetype<usize>(entry)));
    count += i32(entry.count > 0);
  }
  return count;
}

function fill(entry: LanePlays, key: u64, rack: PackedRack, lane: i32): void {
  loadRack(rack);
  const found = findLanePlays(lane);
  for (let place = 0; place < min(found, LEADING_PLAYS); place++) selectBest(place, found);
  entry.key = key;
  entry.list = store + stored;
  entry.count = min(found, (STORE_BYTES - stored) / MOVE_BYTES);
  if (entry.count < found) noteOverflow();
  for (let index = 0; index < entry.count; index++) Move.at(entry.list, index).copy(Move.at(playList, index));
  stored += entry.count * MOVE_BYTES;
}

/** Plays that go out come before all others. */
export function strengthOf(play: Move): i32 {
  return play.score + (i32(play.kept === 0) << 28);
}

function selectBest(place: i32, count: i32): void {
  const first = Move.at(playList, place);
  let best = first;
  for (let index = place + 1; index < count; index++) {
    if (strengthOf(Move.at(playList, index)) > strengthOf(best)) best = Move.at(playList, index);
  }
  const displaced = v128.load(changetype<usize>(first));
  first.copy(best);
  v128.store(changetype<usize>(best), displaced);
}
