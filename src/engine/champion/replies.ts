import type { Board } from '../../rules/board.ts';
import { boardAfter, type Move, placementsOf } from '../../rules/move.ts';
import { type Position, unseenTiles } from '../../rules/position.ts';
import { randomInteger, seededRandom } from '../../rules/random.ts';
import { RACK_SIZE, subtractTiles, type Tile } from '../../rules/tiles.ts';
import type { Engine } from '../engine.ts';
import type { RankedMove } from '../host/moves.ts';

/** `kept` filled up from `pool` in several random ways. */
export function randomRacks(kept: readonly Tile[], pool: readonly Tile[], count: number, seed: number): Tile[][] {
  const random = seededRandom(seed);
  return Array.from({ length: count }, () => {
    const rest = [...pool];
    const length = Math.min(RACK_SIZE - kept.length, rest.length);
    return [...kept, ...Array.from({ length }, () => rest.splice(randomInteger(random, rest.length), 1)[0])];
  });
}

/** What the next player would do after a move, with each of `count` racks that they might hold. */
export function sampleReplies(engine: Engine, position: Position, move: Move, count: number, seed = 0): RankedMove[] {
  const known = position.racks[1];
  const racks = randomRacks(known, subtractTiles(unseenTiles(position), known).rest, count, seed);
  return engine.host.bestMoveFor({ ...position, board: boardAfter(position.board, move) }, racks);
}

/** The squares that a move fills, numbered row by row. */
export function squaresOf({ layout }: Board, move: Move): number[] {
  return move.kind === 'play' ? placementsOf(move).map(({ row, column }) => row * layout.size + column) : [];
}
