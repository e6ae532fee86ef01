/** A lesson as bytes: a position, a few of its moves, and the chance and the final lead that each was found to give. */
import type { Layout } from '../../rules/layout.ts';
import type { Position } from '../../rules/position.ts';
import { sortTiles } from '../../rules/tiles.ts';
import { leadOf, packGuess } from '../champion/rollouts.ts';
import { MOVE_BYTES, type RankedMove, writeMoves } from './moves.ts';

export const MOVES_PER_SAMPLE = 8;

/** The rack is eight bytes: its tiles, and in the last their number. The board follows all the rest. */
export const SAMPLE = {
  moves: 0,
  targets: MOVES_PER_SAMPLE * MOVE_BYTES,
  rack: MOVES_PER_SAMPLE * (MOVE_BYTES + 8),
  lead: MOVES_PER_SAMPLE * (MOVE_BYTES + 8) + 8,
  count: MOVES_PER_SAMPLE * (MOVE_BYTES + 8) + 12,
  board: MOVES_PER_SAMPLE * (MOVE_BYTES + 8) + 13,
} as const;

export function sampleBytes({ size }: Layout): number {
  return Math.ceil((SAMPLE.board + size * size) / 16) * 16;
}

export function writeSample(position: Position, moves: readonly RankedMove[], targets: readonly number[]): Uint8Array {
  const { board } = position;
  const rack = sortTiles(position.racks[0]);
  const bytes = new Uint8Array(sampleBytes(board.layout));
  const view = new DataView(bytes.buffer);
  bytes.set(writeMoves(moves, board, rack), SAMPLE.moves);
  targets.forEach((target, index) => view.setFloat32(SAMPLE.targets + 4 * index, target, true));
  view.setBigUint64(SAMPLE.rack, packGuess(rack), true);
  view.setInt32(SAMPLE.lead, leadOf(position), true);
  view.setUint8(SAMPLE.count, moves.length);
  bytes.set(board.squares, SAMPLE.board);
  return bytes;
}
