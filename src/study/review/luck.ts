import { bestMoveFor, randomRacks } from '../../engine/champion/replies.ts';
import type { Engine } from '../../engine/engine.ts';
import { unseenTiles } from '../../rules/position.ts';
import { subtractTiles } from '../../rules/tiles.ts';
import type { Turn } from './turns.ts';

const OTHER_DRAWS = 96;

/**
 * The equity of the best move with the tiles drawn, less its mean over other draws to the same leave on the same board.
 * It does not depend on the move made, and a good leave earns none of it, so it is apart from skill.
 */
export function luckOf(engine: Engine, { position, kept, unjudged }: Turn, seed: number): number | undefined {
  if (!kept || unjudged) return undefined;
  const [rack] = position.racks;
  const { rest: drawn, missing } = subtractTiles(rack, kept);
  if (missing.length > 0) return undefined;
  if (drawn.length === 0) return 0;
  const others = randomRacks(kept, [...drawn, ...unseenTiles(position)], OTHER_DRAWS, seed);
  const racks = [rack, ...others.map((other) => other.slice(0, rack.length))];
  const [actual, ...usual] = bestMoveFor(engine, position, racks).map(({ equity }) => equity);
  return actual - usual.reduce((sum, equity) => sum + equity, 0) / usual.length;
}
