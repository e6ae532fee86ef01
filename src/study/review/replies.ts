/** What a move leaves for the next player. */
import { sampleReplies, squaresOf } from '../../engine/champion/replies.ts';
import type { Engine, RankedMove } from '../../engine/engine.ts';
import { type Move, PASS } from '../../rules/move.ts';
import { bagSize, type Position } from '../../rules/position.ts';
import { isBingo } from '../../rules/scoring.ts';
import type { Lane, Replies } from './types.ts';

const SAMPLES = 200;
const LEAST_SHARE = 0.02;

/** The same racks are tried after every move. With an empty bag there is only one that the other player can hold. */
function repliesTo(engine: Engine, position: Position, move: Move): RankedMove[] {
  const isKnown = bagSize(position) === 0 && position.racks.length === 2;
  return sampleReplies(engine, position, move, isKnown ? 1 : SAMPLES);
}

const meanScore = (replies: readonly RankedMove[]): number =>
  replies.reduce((sum, { score }) => sum + score, 0) / replies.length;

export function mapReplies(engine: Engine, position: Position, move: Move): Replies {
  const replies = repliesTo(engine, position, move);
  const counts = new Map<number, number>();
  for (const square of replies.flatMap((reply) => squaresOf(position.board, reply.move))) {
    counts.set(square, (counts.get(square) ?? 0) + 1);
  }
  return {
    squares: Array.from(counts, ([square, count]) => [square, count / replies.length] as const).filter(
      ([, share]) => share >= LEAST_SHARE,
    ),
    meanScore: meanScore(replies),
    bingoRate: replies.filter((reply) => reply.move.kind === 'play' && isBingo(reply.move)).length / replies.length,
  };
}

/** How much more the next player scores after `played` than after `best`, where, and whether `played` made that lane. */
export function exposure(
  engine: Engine,
  position: Position,
  played: Move,
  best: Move,
): { points: number; lane: Lane; opened: boolean } {
  const { size } = position.board.layout;
  const samples = [played, best, PASS].map((move) => repliesTo(engine, position, move));
  const [afterPlayed, afterBest, asItWas] = samples.map((replies) => {
    const byLane = new Float64Array(2 * size);
    for (const { move, score } of replies) {
      if (move.kind === 'play') byLane[move.direction === 'across' ? move.row : size + move.column] += score;
    }
    return byLane;
  });
  const excess = afterPlayed.map((points, lane) => points - afterBest[lane]);
  const worst = excess.indexOf(Math.max(...excess));
  return {
    points: meanScore(samples[0]) - meanScore(samples[1]),
    lane: { direction: worst < size ? 'across' : 'down', line: worst % size },
    opened: afterPlayed[worst] - asItWas[worst] > excess[worst] / 2,
  };
}
