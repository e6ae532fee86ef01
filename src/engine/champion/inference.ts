/** Guesses what the other player kept, by how well each possible rack explains their last move. */
import { tilesUsed } from '../../rules/move.ts';
import { bagSize, type Position, unseenTiles } from '../../rules/position.ts';
import { RACK_SIZE } from '../../rules/tiles.ts';
import { splitRange } from '../ranges.ts';
import type { Engine } from '../engine.ts';
import { writeMoves } from '../host/moves.ts';
import { packGuess } from './rollouts.ts';
import type { SearchRequest, LastTurn } from './types.ts';

export interface InferenceJob {
  readonly position: Position;
  readonly lastTurn: LastTurn;
  readonly seed: number;
  readonly from: number;
  readonly to: number;
}

/** Pairs of eight bytes: a guess, and how many points the move would have given away with that rack. */
export type Tries = ArrayBuffer;

const TRY_BYTES = 16;
const ROLLOUTS_PER_TRY = 0.5;
const SHARE_OF_BUDGET = 0.15;
const MOST_TRIES = 20_000;
/** A move this many points short of the best is e times less likely. */
const TOLERANCE = 2.5;
/** The chance that any move is made for reasons that we cannot see. It keeps a weak player's rack open. */
const WHIM = 0.002;
/** As many good tries as this are worth as much as knowing nothing. */
const DOUBT = 8;
const GUESSES = 1024;

export function tryRacks(engine: Engine, { position, lastTurn, seed, from, to }: InferenceJob): Tries {
  const { host, leavesHandle } = engine;
  const unseen = unseenTiles(position);
  const results = host.region('tries', TRY_BYTES * (to - from));
  const board = lastTurn.kind === 'play' ? lastTurn.board : position.board;
  const made =
    lastTurn.kind === 'play'
      ? { move: lastTurn.play, score: lastTurn.score }
      : { move: { kind: 'exchange' as const, tiles: unseen.slice(0, lastTurn.count) }, score: 0 };
  host.setBoard(board, position.rules);
  host.write(host.kernel.unseen.value, Uint8Array.from(unseen));
  const move = host.pass([...writeMoves([made], board, [])]);
  host.kernel.tryRacks(seed, from, to, move, unseen.length, bagSize({ ...position, board }), leavesHandle, results);
  return host.memory.slice(results, results + TRY_BYTES * (to - from));
}

/** Equally likely guesses at part of the other rack. Tiles that the position shows there are certain, and end the matter. */
export async function guessRack(request: SearchRequest): Promise<BigUint64Array> {
  const { position, lastTurn, pool, budget, seed } = request;
  if (position.racks[1].length > 0) return BigUint64Array.of(packGuess(position.racks[1]));
  const used = lastTurn?.kind === 'play' ? tilesUsed(lastTurn.play).length : (lastTurn?.count ?? RACK_SIZE);
  if (!lastTurn || used >= RACK_SIZE) return new BigUint64Array();

  const parts: Tries[] = [];
  const until = Math.min(budget.progress + SHARE_OF_BUDGET, 1);
  for (let done = 0; done < MOST_TRIES && budget.progress < until;) {
    const count = Math.ceil(budget.slice(until) / ROLLOUTS_PER_TRY) + 1;
    const jobs = splitRange(done, (done += count), pool.length);
    parts.push(
      ...(await Promise.all(jobs.map((range, at) => pool[at].tryRacks({ position, lastTurn, seed, ...range })))),
    );
    budget.count(count * ROLLOUTS_PER_TRY);
  }
  return resample(parts);
}

/** Picks tries at even steps through their total weight. The guesses left over are empty, and so allow any rack. */
function resample(parts: readonly Tries[]): BigUint64Array {
  const kept = parts.flatMap((part) => [...new BigUint64Array(part)].filter((_, at) => at % 2 === 0));
  const losses = parts.flatMap((part) => [...new Float64Array(part)].filter((_, at) => at % 2 === 1));
  const weights = losses.map((loss) => Math.exp(-Math.max(loss, 0) / TOLERANCE));
  const step = weights.reduce((sum, weight) => sum + weight + WHIM, DOUBT) / GUESSES;
  const guesses = new BigUint64Array(GUESSES);
  let filled = 0;
  let reached = 0;
  weights.forEach((weight, at) => {
    for (reached += weight; (filled + 0.5) * step < reached; filled++) guesses[filled] = kept[at];
  });
  return guesses;
}
