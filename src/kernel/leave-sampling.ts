// Gathers the evidence that leave values are learned from. A leave is worth how much better than average the next turn
// goes with it, so each board of a self-play game is tried with several racks from the tiles not yet played, and every
// part of each rack is credited with how far that rack's best equity lies above the board's mean.
import { ensureAnagramIndex } from './anagrams';
import { findBestMoves } from './best-moves';
import { bag, bagCount, bagEnd, bagStart, dealNewGame, gameOver, makeMove, Seat, SEAT_BYTES, staticMove } from './game';
import { leaveNumbers, Leaves, numberLeaves } from './leaves';
import { Table } from './memory';
import { Move } from './move';
import { setRack, valueRack } from './rack';
import { randomBelow, seedRandom } from './random';
import { SHORTLIST } from './shortlist';
import { MAX_TILES, RACK_SIZE, tileAt, Tiles } from './tiles';

const RACKS_PER_BOARD = 12;

const pool = changetype<Table<u8>>(memory.data(MAX_TILES));
const racks = changetype<Table<Tiles>>(memory.data(RACKS_PER_BOARD * 8));
const equities = changetype<Table<i32>>(memory.data(RACKS_PER_BOARD * 4));
const hand = changetype<Seat>(memory.data(SEAT_BYTES, 16));

/**
 * Plays game number `game` of a seeded run. `tally` holds two numbers for each leave of up to `order` tiles: how many
 * times it was seen, and the sum of its credits in 64ths of a point. They are whole, so shards add up exactly.
 */
export function sampleLeaves(seed: u32, game: u32, leaves: Leaves, tally: usize, order: i32): void {
  ensureAnagramIndex();
  seedRandom(seed, game);
  dealNewGame();
  while (!gameOver && bagCount() > 0) {
    sampleBoard(leaves, Table.at<f64>(tally), order);
    makeMove(staticMove(leaves));
  }
}

function sampleBoard(leaves: Leaves, tally: Table<f64>, order: i32): void {
  let poolCount = 0;
  for (let at = bagStart; at < bagEnd; at++) pool[poolCount++] = bag[at];
  for (let seat = 0; seat < 2; seat++) {
    for (let slot = 0; slot < RACK_SIZE; slot++) pool[poolCount++] = u8(tileAt(Seat.at(seat).rack, slot));
  }

  let total: f64 = 0;
  for (let index = 0; index < RACKS_PER_BOARD; index++) {
    racks[index] = drawRack(poolCount);
    setRack(racks[index], RACK_SIZE);
    valueRack(leaves, bagCount(), 0);
    findBestMoves(1, bagCount());
    equities[index] = Move.at(SHORTLIST, 0).equity;
    total += equities[index];
  }

  for (let index = 0; index < RACKS_PER_BOARD; index++) {
    // A rack is compared with the others only: including itself would shrink every value.
    const credit = nearest<f64>(equities[index] - (total - equities[index]) / (RACKS_PER_BOARD - 1));
    numberLeaves(racks[index], RACK_SIZE);
    // Equal tiles count separately, which weights each rack by the number of ways to draw to it from the leave.
    for (let kept = 1; kept < 1 << RACK_SIZE; kept++) {
      if (popcnt(kept) > order) continue;
      tally[2 * leaveNumbers[kept]] += 1;
      tally[2 * leaveNumbers[kept] + 1] += credit;
    }
  }
}

function drawRack(poolCount: i32): Tiles {
  hand.keepOnly(0);
  for (let drawn = 0; drawn < RACK_SIZE; drawn++) {
    const place = drawn + randomBelow(poolCount - drawn);
    const tile = pool[place];
    pool[place] = pool[drawn];
    pool[drawn] = tile;
    hand.add(tile);
  }
  return hand.rack;
}
