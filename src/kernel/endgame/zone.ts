// A play's zone is the empty squares that it covers or that end a word it makes. Tiles placed anywhere else leave it
// legal and worth the same, and it changes no lane but those that pass through its zone.
import { Square } from '../board';
import { Table } from '../memory';
import { Move } from '../move';
import { RACK_SIZE } from '../tiles';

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
