// The moves that rollouts start from, and the board after each.
import { ensureAnagramIndex } from './anagrams';
import { Lanes, lanesUnchangedSince, MAX_BOARD_BYTES, placeTiles, restoreBoard, saveBoard } from './board';
import { beginDeal } from './deal';
import { makeMoveOffBoard } from './game';
import { allocate, Table } from './memory';
import { Move, MOVE_BYTES } from './move';
import { keepValues } from './rack';

export const MAX_CANDIDATES = 64;

/** For the host to fill. */
export const CANDIDATES = memory.data(MAX_CANDIDATES * MOVE_BYTES, 16);
/** By candidate: the lanes that it leaves as they were. */
export const untouchedLanes = changetype<Table<Lanes>>(memory.data(MAX_CANDIDATES * 8, 8));
const leaveValues = changetype<Table<i32>>(memory.data(MAX_CANDIDATES * 4));
let boards: usize = 0;
const ROOT_BOARD = memory.data(MAX_BOARD_BYTES, 64);

/** Takes the first `count` of `CANDIDATES` as moves from the current board and rack. */
export function prepareCandidates(count: i32): void {
  ensureAnagramIndex();
  if (boards === 0) boards = allocate(MAX_CANDIDATES * MAX_BOARD_BYTES);
  saveBoard(ROOT_BOARD);
  for (let index = 0; index < count; index++) {
    const move = Move.at(CANDIDATES, index);
    leaveValues[index] = keepValues[move.kept];
    if (move.isPlay) placeTiles(move.firstSquare, move.tiles, move.count);
    untouchedLanes[index] = lanesUnchangedSince(ROOT_BOARD);
    saveBoard(boards + index * MAX_BOARD_BYTES);
    restoreBoard(ROOT_BOARD);
  }
}

/** Starts a game from the deal in hand, and makes a candidate. */
export function beginRollout(candidate: i32): void {
  restoreBoard(boards + candidate * MAX_BOARD_BYTES);
  beginDeal();
  makeMoveOffBoard(Move.at(CANDIDATES, candidate), leaveValues[candidate]);
}
