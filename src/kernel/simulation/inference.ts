// Tries racks that the other player might have held on the last turn, to see how well each explains the move made.
import { Leaves } from '../core/leaves';
import { Table } from '../core/memory';
import { Move, SHORTLIST } from '../core/move';
import {
  isLeave,
  leaveValues,
  packRack,
  setRack,
  slotsOf,
  tilesIn,
  valueRack,
  wholeRack,
  withoutOneOf,
} from '../core/rack';
import { randomBelow, seedRandom } from '../core/random';
import { MAX_TILES, NO_EQUITY, POINT, RACK_SIZE, rackTileOf, tileAt, Tiles } from '../core/tiles';
import { Seat, SEAT_BYTES } from '../game';
import { ensureAnagramIndex } from '../movegen/anagrams';
import { findBestMoves } from '../movegen/best-moves';
import { unseen } from './deal';

const holder = changetype<Seat>(memory.data(SEAT_BYTES, 16));
const pool = changetype<Table<u8>>(memory.data(MAX_TILES));

/**
 * Makes tries `from` up to `to` of a seeded run, on the board as it was before the move at `moveAddress`. Of an exchange
 * only the number of tiles is read. Each try writes 16 bytes: the tiles kept, as a `PackedRack`, then how many
 * points the move falls short of the best one for that rack.
 */
export function tryRacks(
  seed: u32,
  from: u32,
  to: u32,
  moveAddress: usize,
  poolCount: i32,
  tilesInBag: i32,
  leaves: Leaves,
  results: usize,
): void {
  ensureAnagramIndex();
  const move = Move.at(moveAddress, 0);
  for (let attempt = from; attempt < to; attempt++, results += 16) {
    seedRandom(seed, attempt);
    drawRackFor(move, poolCount);
    setRack(holder.rack, RACK_SIZE);
    valueRack(leaves, tilesInBag, 0);
    const kept = move.isPlay ? keptAfter(move) : bestLeaveOfSize(RACK_SIZE - move.count);
    findBestMoves(1, tilesInBag);
    store<Tiles>(results, packRack(tilesIn(kept), popcnt(kept)));
    store<f64>(results, f64(Move.at(SHORTLIST, 0).equity - leaveValues[kept]) / POINT - move.score, 8);
  }
}

function drawRackFor(move: Move, poolCount: i32): void {
  holder.reset(0, 0, 0);
  if (move.isPlay)
    for (let index = 0; index < i32(move.count); index++) holder.add(rackTileOf(tileAt(move.tiles, index)));
  memory.copy(pool.address(0), unseen.address(0), poolCount);
  while (holder.count < RACK_SIZE) {
    const place = randomBelow(poolCount);
    holder.add(pool[place]);
    pool[place] = pool[--poolCount];
  }
}

function keptAfter(play: Move): i32 {
  let kept = wholeRack;
  for (let index = 0; index < i32(play.count); index++) {
    kept = withoutOneOf(kept, slotsOf[rackTileOf(tileAt(play.tiles, index))]);
  }
  return kept;
}

function bestLeaveOfSize(size: i32): i32 {
  let best = 0;
  let bestValue = NO_EQUITY;
  for (let kept = 0; kept < wholeRack; kept++) {
    if (popcnt(kept) !== size || !isLeave(kept) || leaveValues[kept] <= bestValue) continue;
    best = kept;
    bestValue = leaveValues[kept];
  }
  return best;
}
