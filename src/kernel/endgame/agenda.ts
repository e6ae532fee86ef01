// The moves that each position on the path has still to try: a heap for each, one above another.
import { allocate, Table } from '../memory';
import { Move, MOVE_BYTES } from '../move';
import { losePlays } from './lane-plays';

const CAPACITY = 1 << 17;

let moves: usize = 0;
/** A move's promise in the upper half and its place in `moves` in the lower. */
let ranks = Table.at<i64>(0);
export let agendaEnd = 0;

export function cutAgenda(end: i32): void {
  if (moves === 0) {
    moves = allocate(CAPACITY * MOVE_BYTES);
    ranks = Table.at<i64>(allocate(CAPACITY * 8));
  }
  agendaEnd = end;
}

export function addToAgenda(move: Move, promise: i32): void {
  if (agendaEnd === CAPACITY) return losePlays();
  Move.at(moves, agendaEnd).copy(move);
  ranks[agendaEnd] = (i64(promise) << 32) | agendaEnd;
  agendaEnd++;
}

/** Makes a heap of the `count` moves from `start`. */
export function orderAgenda(start: i32, count: i32): void {
  const heap = Table.at<i64>(ranks.address(start));
  for (let place = (count >> 1) - 1; place >= 0; place--) sink(heap, place, count);
}

/** Takes the most promising move from such a heap. */
export function takeFromAgenda(start: i32, count: i32): Move {
  const heap = Table.at<i64>(ranks.address(start));
  const top = heap[0];
  heap[0] = heap[count - 1];
  sink(heap, 0, count - 1);
  return Move.at(moves, i32(top));
}

function sink(heap: Table<i64>, place: i32, count: i32): void {
  const rank = heap[place];
  for (let child = 2 * place + 1; child < count; child = 2 * place + 1) {
    child += i32(child + 1 < count && heap[child + 1] > heap[child]);
    if (heap[child] <= rank) break;
    heap[place] = heap[child];
    place = child;
  }
  heap[place] = rank;
}
