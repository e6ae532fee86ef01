// The search stack: the positions from the root down to the current one.
import { laneCount, MAX_BOARD_BYTES, MAX_LANES, placeTiles, size, Square } from '../core/board';
import { checked } from '../core/checks';
import { allocate, Table } from '../core/memory';
import { Move } from '../core/move';
import { keepSlots, PackedRack } from '../core/rack';
import { mixBits } from '../core/random';
import { RACK_SIZE, scorelessLimit, tileAt } from '../core/tiles';
import { keyOfLane } from './lane-cache';
import { listZone, zoneSquare } from './threats';

/** Every tile played alone, with a pass before each and two at the end. */
const MAX_PLIES = 4 * RACK_SIZE + 3;
const FIELD_BYTES = 64;
const LANE_KEY_BYTES = MAX_LANES * 8 + 48;
const PLY_BYTES = FIELD_BYTES + LANE_KEY_BYTES + MAX_BOARD_BYTES;

let plies: usize = 0;

@unmanaged
export class Ply {
  own: PackedRack;
  other: PackedRack;
  boardKey: u64;
  /** 1 if a pass ends the game, otherwise 2. A second round of passes would only repeat the choices of the first. */
  passesLeft: i32;
  /** The hash of the killer move: the last to reach its target at this ply. It often does so again. */
  killer: u32;

  @inline static root(): Ply {
    return changetype<Ply>(plies);
  }

  @inline get next(): Ply {
    return changetype<Ply>(checked(plies, changetype<usize>(this) + PLY_BYTES, 0));
  }

  @inline get laneKeys(): Table<u64> {
    return Table.at<u64>(changetype<usize>(this) + FIELD_BYTES);
  }

  /** Room to save the board in. */
  @inline get board(): usize {
    return changetype<usize>(this) + FIELD_BYTES + LANE_KEY_BYTES;
  }

  @inline get key(): u64 {
    return mixBits(mixBits(this.boardKey + this.own) + this.other) + u64(this.passesLeft);
  }

  /** Sets up the next ply, but for its lanes, without touching the board. */
  prepareNext(move: Move): void {
    const next = this.next;
    next.own = this.other;
    next.other = keepSlots(this.own, move.kept);
    next.passesLeft = move.isPlay ? min(scorelessLimit, 2) : 1;
    next.boardKey = this.boardKey;
    let square = move.firstSquare;
    for (let index = 0; index < i32(move.count); index++, square = square.next) {
      while (!square.isEmpty) square = square.next;
      next.boardKey += keyOfTile(square, tileAt(move.tiles, index));
    }
  }

  /** Makes the move on the board, after `prepareNext`. */
  advance(move: Move): void {
    const keys = this.next.laneKeys;
    for (let lane = 0; lane < laneCount; lane += 2) keys.setVector(lane, this.laneKeys.vector(lane));
    if (!move.isPlay) return;
    let changed: u64 = 0;
    for (let index = listZone(move) - 1; index >= 0; index--) {
      const square = zoneSquare(index);
      changed |= (u64(1) << u64(square.lane)) | (u64(1) << u64(square.twin.lane));
    }
    placeTiles(move.firstSquare, move.tiles, move.count);
    for (; changed !== 0; changed &= changed - 1) keys[i32(ctz(changed))] = keyOfLane(i32(ctz(changed)));
  }
}

function keyOfTile(square: Square, tile: i32): u64 {
  return mixBits(u64((min<i32>(square.index, square.twinIndex) << 8) | tile));
}

/** Starts the stack at the current board. */
export function resetStack(own: PackedRack, other: PackedRack, passesLeft: i32): void {
  if (plies === 0) plies = allocate(MAX_PLIES * PLY_BYTES);
  const root = Ply.root();
  root.own = own;
  root.other = other;
  root.passesLeft = min(passesLeft, 2);
  root.boardKey = 0;
  for (let lane = 0; lane < laneCount; lane++) root.laneKeys[lane] = keyOfLane(lane);
  for (let square = Square.at(0); Square.inLane(size, 0).isAfter(square); square = square.next) {
    if (!square.isEmpty) root.boardKey += keyOfTile(square, square.tile);
  }
  for (let index = 0, ply = root; index < MAX_PLIES; index++, ply = ply.next) ply.killer = 0;
}
