/**
 * With a few tiles in the bag, the move that wins is often a small one that fishes or sets something up, far down the
 * ranking by score and leave. A short search would never come to it, so quick rollouts choose what is searched first.
 */
import type { RankedMove } from '../kernel-moves.ts';
import { MAX_CANDIDATES, outcomesOf, packGuess, TO_THE_END } from './rollouts.ts';
import { meritOf } from './standings.ts';
import type { Inquiry } from './types.ts';

/** Each round's deals, and the share of the moves that it tries. */
const ROUNDS = [
  { deals: 16, share: 1 },
  { deals: 32, share: 1 / 4 },
];
/** One move is screened for each this many rollouts of the effort. */
const EFFORT_PER_MOVE = 200;
const MOST_SCREENED = 256;
/** A rollout to the end of the game costs about this many ordinary ones. */
const COST = 2;
/** It never takes more than this share of the effort. */
const MOST_PROGRESS = 0.4;

export function screeningWidth({ effort }: Inquiry): number {
  return Math.min(Math.floor(effort.expected(1) / EFFORT_PER_MOVE), MOST_SCREENED);
}

/** The most promising of some moves, best first. If time runs short, the last in a round are left untried. */
export async function screenMoves(inquiry: Inquiry, moves: readonly RankedMove[]): Promise<RankedMove[]> {
  const { position, pool, effort, seed } = inquiry;
  const guesses = BigUint64Array.of(packGuess(position.racks[1]));
  let field = moves.map((ranked) => ({ ranked, merit: 0 }));
  let from = 0;
  for (const { deals, share } of ROUNDS) {
    field = field.slice(0, Math.ceil(moves.length * share));
    const job = { position, guesses, plies: TO_THE_END, seed, from, to: from + deals };
    const merits: number[] = [];
    while (merits.length < field.length && effort.progress < MOST_PROGRESS) {
      const count = Math.min(Math.ceil((effort.slice() + 1) / (COST * deals)), MAX_CANDIDATES);
      const candidates = field.slice(merits.length, merits.length + count).map(({ ranked }) => ranked);
      const results = await pool[0].runTrials({ ...job, candidates, milliseconds: effort.sliceMs });
      effort.count((COST * results.length) / 2);
      merits.push(...candidates.map((_, place) => deals * meanMerit(results, place, candidates.length)));
    }
    if (merits.length === 0) break;
    field = merits
      .map((merit, place) => ({ ranked: field[place].ranked, merit: field[place].merit + merit }))
      .sort((a, b) => b.merit - a.merit);
    from += deals;
  }
  return field.map(({ ranked }) => ranked);
}

function meanMerit(results: Float32Array, place: number, count: number): number {
  const outcomes = outcomesOf(results, place, count);
  return outcomes.reduce((total, outcome) => total + meritOf(outcome), 0) / outcomes.length;
}
