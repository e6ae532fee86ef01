/** A training sample as bytes: a position, a few of its moves, and the chance and the final lead that each was found to give. */
import type { Layout } from '../../rules/layout.ts';
import type { Position } from '../../rules/position.ts';
import type { TileSet } from '../../rules/tile-set.ts';
import { RACK_SIZE, rackTileOf, sortTiles } from '../../rules/tiles.ts';
import { leadOf } from '../odds.ts';
import { MOVE_BYTES, packRack, type RankedMove, writeMoves } from './moves.ts';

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
  view.setBigUint64(SAMPLE.rack, packRack(rack), true);
  view.setInt32(SAMPLE.lead, leadOf(position), true);
  view.setUint8(SAMPLE.count, moves.length);
  bytes.set(board.squares, SAMPLE.board);
  return bytes;
}

export function splitSamples(bytes: Uint8Array, layout: Layout): Uint8Array[] {
  const size = sampleBytes(layout);
  return Array.from({ length: bytes.length / size }, (_, at) => bytes.subarray(at * size, (at + 1) * size));
}

export function countMoves(sample: Uint8Array): number {
  return sample[SAMPLE.count];
}

/** What the sample's mover knows. The unseen tiles are written to `unseenTiles`, and `unseen` is their number. */
export function readSample(
  sample: Uint8Array,
  { tiles }: TileSet,
  unseenTiles: Uint8Array,
): { rack: bigint; held: number; lead: number; unseen: number } {
  const view = new DataView(sample.buffer, sample.byteOffset);
  const held = sample[SAMPLE.rack + RACK_SIZE];
  const left = tiles.map(({ count }) => count);
  for (let slot = 0; slot < held; slot++) left[sample[SAMPLE.rack + slot]]--;
  for (let at = SAMPLE.board; at < sample.length; at++) if (sample[at] !== 0) left[rackTileOf(sample[at])]--;
  return {
    rack: BigInt.asUintN(8 * RACK_SIZE, view.getBigUint64(SAMPLE.rack, true)),
    held,
    lead: view.getInt32(SAMPLE.lead, true),
    unseen: left.reduce((at, count, tile) => (unseenTiles.fill(tile, at, at + count), at + count), 0),
  };
}
