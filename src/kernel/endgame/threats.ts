// The other player's strongest plays, and which of them each of the mover's plays would block.
import { laneCount, MAX_SQUARES, Square, squareLetters } from '../core/board';
import { Table } from '../core/memory';
import { Move } from '../core/move';
import { RACK_SIZE } from '../core/tiles';
import { LanePlays, LEADING_PLAYS, strengthOf } from './lane-cache';

const MAX_THREATS = 12;

const threats = changetype<Table<usize>>(memory.data((MAX_THREATS + 1) * 4));
export let threatCount = 0;
/** By square: a bit for each threat whose zone holds it. */
const blocks = changetype<Table<i32>>(memory.data(MAX_SQUARES * 4, 16));

export function threatAt(index: i32): Move {
  return changetype<Move>(threats[index]);
}

export function findThreats(gathered: usize, lanes: i32): void {
  threatCount = 0;
  for (let lane = 0; lane < lanes; lane++) {
    const plays = LanePlays.at(gathered, lane);
    for (let index = 0; index < min(plays.count, LEADING_PLAYS); index++) {
      if (!rank(Move.at(plays.list, index))) break;
    }
  }
  memory.fill(blocks.address(0), 0, Square.inLane(laneCount, 0).index * 4);
  for (let threat = 0; threat < threatCount; threat++) {
    for (let index = listZone(threatAt(threat)) - 1; index >= 0; index--) {
      const square = zoneSquare(index);
      blocks[square.index] |= 1 << threat;
      blocks[square.twinIndex] |= 1 << threat;
    }
  }
}

/** Puts a play in its place among the threats, and tells whether it made the list. */
function rank(play: Move): bool {
  let place = threatCount;
  for (; place > 0 && strengthOf(threatAt(place - 1)) < strengthOf(play); place--) threats[place] = threats[place - 1];
  threats[place] = changetype<usize>(play);
  threatCount = min(threatCount + 1, MAX_THREATS);
  return place < MAX_THREATS;
}

/** A bit for each threat that is sure to be playable after a move, the strongest lowest. */
export function unblockedThreats(move: Move): i32 {
  let blocked = 0;
  for (let at = i32(move.start), left = i32(move.count); left > 0; at++) {
    blocked |= blocks[at];
    left -= i32(squareLetters[at] === 0);
  }
  return ~blocked & ((1 << threatCount) - 1);
}

// A play's zone is the empty squares that it covers or that end a word it makes. Tiles placed anywhere else leave it
// legal and worth the same, and it changes no lane but those that pass through its zone.

const squares = changetype<Table<u16>>(memory.data((3 * RACK_SIZE + 2) * 2));
let size = 0;

export function zoneSquare(index: i32): Square {
  return Square.at(squares[index]);
}

/** Lists the zone of a play not yet made, and returns its size. */
export function listZone(play: Move): i32 {
  size = 0;
  let square = play.firstSquare;
  addNearest(square.previous, -1);
  for (let placed = 0; placed < i32(play.count); placed++, square = square.next) {
    while (!square.isEmpty) square = square.next;
    squares[size++] = u16(square.index);
    addNearest(square.twin.previous, -1);
    addNearest(square.twin.next, 1);
  }
  addNearest(square, 1);
  return size;
}

function addNearest(square: Square, step: i32): void {
  while (!square.isEmpty) square = square.plus(step);
  if (square.twinIndex !== 0) squares[size++] = u16(square.index);
}
