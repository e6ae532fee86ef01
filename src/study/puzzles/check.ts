/** Marks an answer by what it achieves, so that any equal answer is right. */
import { analyse } from '../../engine/champion/analyse.ts';
import { keyOfMove, valueMove } from '../../engine/champion/candidates.ts';
import { afterMove } from '../../engine/endgame/solver.ts';
import type { Candidate } from '../../engine/champion/types.ts';
import type { Engine } from '../../engine/engine.ts';
import type { Move } from '../../rules/move.ts';
import { bagSize, type Position, withBothRacks } from '../../rules/position.ts';
import { isBingo } from '../../rules/scoring.ts';
import type { Tile } from '../../rules/tiles.ts';
import { costOf, gapBetween, isBeyondNoise } from '../review/grades.ts';
import { phoniesIn } from '../review/verdict.ts';
import type { Puzzle } from './puzzle.ts';
import { isAlike } from './generator.ts';

/** A puzzle, or a later turn of an endgame, where the answer may be to pass. */
export type Question = Pick<Puzzle, 'kind' | 'position' | 'line'> & { readonly answer: Move };

export type Marking =
  | { readonly outcome: 'phony'; readonly words: readonly (readonly Tile[])[] }
  | { readonly outcome: 'not-bingo' }
  /** In an endgame, `margin` is how it would end, and `reply` is what stops it. */
  | { readonly outcome: 'worse' | 'not-winning'; readonly margin: number; readonly reply?: Move }
  | { readonly outcome: 'solved'; readonly margin?: number }
  /** The endgame goes on: after the best defence the solver is to move again. */
  | { readonly outcome: 'on-course'; readonly reply: Move; readonly next: Question };

/** A move that costs less than this, in points, is as good. */
const TOLERANCE = 3;
const COMPARING_ROLLOUTS = 3000;
/** An endgame's search stops as soon as it has a proof. */
const SOLVING_ROLLOUTS = 100_000;

async function compare(engine: Engine, position: Position, moves: readonly Move[]): Promise<Candidate[]> {
  const keys = moves.map((move) => keyOfMove(position, move));
  const isEndgame = bagSize(position) === 0;
  const { candidates } = await analyse(engine, position, {
    include: moves,
    rollouts: bagSize(position) <= 1 ? SOLVING_ROLLOUTS / (isEndgame ? 1 : 5) : COMPARING_ROLLOUTS,
    isAcceptable: isEndgame ? undefined : (move) => keys.includes(keyOfMove(position, move)),
  });
  return keys.map((key) => candidates.find(({ move }) => keyOfMove(position, move) === key) ?? candidates[0]);
}

async function markBestPlay(engine: Engine, position: Position, answer: Move, move: Move): Promise<Marking> {
  const isEndgame = bagSize(position) === 0;
  if (!isEndgame && isAlike(valueMove(engine, position, answer), valueMove(engine, position, move))) {
    return { outcome: 'solved' };
  }
  const [best, tried] = await compare(engine, position, [answer, move]);
  const loss = {
    ...gapBetween(best, tried),
    equityError: Math.hypot(best.spreadGapError, tried.spreadGapError),
    winError: Math.hypot(best.winGapError, tried.winGapError),
  };
  const isWorse = isEndgame ? loss.equityLoss > 0 : costOf(loss) >= TOLERANCE && isBeyondNoise(loss);
  return isWorse ? { outcome: 'worse', margin: Math.max(Math.round(loss.equityLoss), 1) } : { outcome: 'solved' };
}

async function markEndgame(engine: Engine, seen: Position, move: Move): Promise<Marking> {
  const position = withBothRacks(seen);
  const [{ spread, line }] = await compare(engine, position, [move]);
  const margin = position.scores[0] - position.scores[1] + spread;
  const [, reply, answer] = line;
  if (margin <= 0) return { outcome: 'not-winning', margin, reply };
  const theirs = afterMove(position, move);
  const ours = typeof theirs === 'number' || !answer ? 0 : afterMove(theirs, reply);
  // Once only passes are left, there is nothing more to find.
  const isOver = typeof ours === 'number' || line.slice(2).every(({ kind }) => kind === 'pass');
  if (isOver) return { outcome: 'solved', margin };
  return { outcome: 'on-course', reply, next: { kind: 'endgame', position: ours, answer, line: line.slice(2) } };
}

/** It throws if the move is against the rules. */
export async function markAnswer(engine: Engine, { kind, position, answer }: Question, move: Move): Promise<Marking> {
  valueMove(engine, position, move);
  const words = phoniesIn(engine, position.board, move);
  if (words.length > 0) return { outcome: 'phony', words };
  if (kind === 'bingo') return { outcome: isBingo(move) ? 'solved' : 'not-bingo' };
  return kind === 'best' ? markBestPlay(engine, position, answer, move) : markEndgame(engine, position, move);
}
