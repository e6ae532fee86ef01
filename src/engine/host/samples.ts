/** A lesson as bytes: a position, a few of its moves, and the chance and the final lead that each was found to give. */
import type { Layout } from '../../rules/layout.ts';
import type { Position } from '../../rules/position.ts';
import { sortTiles } from '../../rules/tiles.ts';
import { leadOf, packGuess } from '../champion/rollouts.ts';
import { MOVE_BYTES, type RankedMove, writeMoves } from './moves.ts';

export const MOVES_PER_LESSON = 8;

/** The rack is eight bytes: its tiles, and in the last their number. The board follows all the rest. */
export const LESSON = {
  moves: 0,
  targets: MOVES_PER_LESSON * MOVE_BYTES,
  rack: MOVES_PER_LESSON * (MOVE_BYTES + 8),
  lead: MOVES_PER_LESSON * (MOVE_BYTES + 8) + 8,
  count: MOVES_PER_LESSON * (MOVE_BYTES + 8) + 12,
  board: MOVES_PER_LESSON * (MOVE_BYTES + 8) + 13,
} as const;

export function lessonBytes({ size }: Layout): number {
  return Math.ceil((LESSON.board + size * size) / 16) * 16;
}

export function writeLesson(position: Position, moves: readonly RankedMove[], targets: readonly number[]): Uint8Array {
  const { board } = position;
  const rack = sortTiles(position.racks[0]);
  const bytes = new Uint8Array(lessonBytes(board.layout));
  const view = new DataView(bytes.buffer);
  bytes.set(writeMoves(moves, board, rack), LESSON.moves);
  targets.forEach((target, index) => view.setFloat32(LESSON.targets + 4 * index, target, true));
  view.setBigUint64(LESSON.rack, packGuess(rack), true);
  view.setInt32(LESSON.lead, leadOf(position), true);
  view.setUint8(LESSON.count, moves.length);
  bytes.set(board.squares, LESSON.board);
  return bytes;
}
