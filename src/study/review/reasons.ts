/** Explains a loss by its largest part: score, leave, or the replies that the move allows. */
import { sampleReplies, squaresOf } from '../../engine/champion/replies.ts';
import type { Engine, RankedMove } from '../../engine/engine.ts';
import { endsGame, risksEnding } from '../../engine/scoreless-ending.ts';
import { type Move, PASS, tilesUsed } from '../../rules/move.ts';
import { bagSize, type Position, unseenTiles } from '../../rules/position.ts';
import { isBingo } from '../../rules/scoring.ts';
import type { Turn } from './turns.ts';
import type { Choice, Lane, Reason, Replies } from './types.ts';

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
    bingoRate: replies.filter((reply) => isBingo(reply.move)).length / replies.length,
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

/** Fewer points than this explain nothing. */
const LEAST_PART = 3;

/** How many moves of a line it takes for someone to go out: an odd number if it is the mover. */
function movesToGoOut(position: Position, { line }: Choice): number {
  const held = [position.racks[0].length, unseenTiles(position).length];
  const last = line.findIndex((move, ply) => (held[ply % 2] -= tilesUsed(move).length) === 0);
  return last < 0 ? Infinity : last + 1;
}

function endgameReason(position: Position, played: Choice, best: Choice): Reason {
  const [afterPlayed, afterBest] = [played, best].map((choice) => movesToGoOut(position, choice));
  if (afterBest === 1 && afterPlayed > 1) return { kind: 'out-play' };
  if (afterPlayed === 2 && afterBest > 2) return { kind: 'out-allowed' };
  if (afterBest === 3 && afterPlayed > 3) return { kind: 'out-in-two' };
  const explained = best.score - played.score >= Math.max((best.spread - played.spread) / 2, 1);
  return { kind: explained ? 'points' : 'endgame' };
}

/** For a move that is no worse in points than the best, but wins less often. */
function strategicReason(position: Position, played: Choice, best: Choice): Reason {
  const empties = ({ move }: Choice): boolean => move.kind === 'play' && tilesUsed(move).length >= bagSize(position);
  if (empties(played) && !empties(best)) return { kind: 'bag' };
  if (best.spread - played.spread >= LEAST_PART) return { kind: 'outlook' };
  return { kind: best.winProbability > 0.5 ? 'safety' : 'risk' };
}

export function reasonFor(engine: Engine, { position, challenge }: Turn, played: Choice, best: Choice): Reason {
  if (challenge === 'withdrawn') return { kind: 'withdrawn' };
  const couldGoOut = bagSize(position) === 0 && best.leave.length === 0;
  if (best.winProbability > played.winProbability && !couldGoOut) {
    if (endsGame(position, best.move)) return { kind: 'end-missed' };
    if (endsGame(position, played.move)) return { kind: 'end-early' };
    if (risksEnding(position, played.move) && !risksEnding(position, best.move)) return { kind: 'end-allowed' };
  }
  if (isBingo(best.move) && !isBingo(played.move)) return { kind: 'bingo' };
  if (bagSize(position) === 0 && position.racks.length === 2) return endgameReason(position, played, best);
  if (played.move.kind === 'pass') return { kind: 'pass' };
  const points = best.score - played.score;
  const leave = best.equity - played.equity - points;
  const { opened, ...reply } = exposure(engine, position, played.move, best.move);
  const largest = Math.max(points, leave, reply.points);
  // Where the best move gives up points overall, no one of its parts is the reason for it.
  if (largest < LEAST_PART || best.spread <= played.spread) return strategicReason(position, played, best);
  if (largest === reply.points) return { kind: opened ? 'opens' : 'block', ...reply };
  return { kind: largest === points ? 'points' : 'leave' };
}
