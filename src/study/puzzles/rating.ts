/** A solver's rating is Glicko-2 over their attempts. It is worked out from them, so histories can be merged. */
import rate from 'glicko2-lite';
import type { PuzzleKind } from './puzzle.ts';

export interface Attempt {
  readonly time: number;
  readonly kind: PuzzleKind;
  /** The puzzle's. */
  readonly rating: number;
  /** From 1 for solving it unaided at the first try, down to 0. */
  readonly credit: number;
  /** The date of a daily puzzle. */
  readonly day?: string;
}

export interface RatingPoint {
  readonly time: number;
  readonly rating: number;
}

export const FIRST_RATING = 1400;
const FIRST_DEVIATION = 250;
const VOLATILITY = 0.06;
/** A puzzle's own rating is only a guess. */
const PUZZLE_DEVIATION = 120;

/** For a puzzle that was solved in the end. Each hint halves it, and each wrong answer quarters it. */
export const creditFor = (hints: number, misses: number): number => 0.5 ** (hints + 2 * misses);

/** The rating after each attempt, oldest first. */
export function ratingHistory(attempts: readonly Attempt[]): RatingPoint[] {
  let solver = { rating: FIRST_RATING, rd: FIRST_DEVIATION, vol: VOLATILITY };
  return attempts
    .toSorted((a, b) => a.time - b.time)
    .map(({ time, rating, credit }) => {
      solver = rate(solver.rating, solver.rd, solver.vol, [[rating, PUZZLE_DEVIATION, credit]]);
      return { time, rating: Math.round(solver.rating) };
    });
}

export const ratingOf = (attempts: readonly Attempt[]): number =>
  ratingHistory(attempts).at(-1)?.rating ?? FIRST_RATING;

/** The calendar date where the solver is. */
export function dayOf(date: Date): string {
  return new Date(Date.UTC(date.getFullYear(), date.getMonth(), date.getDate())).toISOString().slice(0, 10);
}

/** How many daily puzzles running have been solved. Today's does not break the run until it has been failed. */
export function dailyStreak(attempts: readonly Attempt[], today: Date): number {
  const solved = new Set(attempts.filter(({ credit }) => credit > 0).map(({ day }) => day));
  const dayBefore = (days: number): string =>
    dayOf(new Date(today.getFullYear(), today.getMonth(), today.getDate() - days));
  const first = attempts.some(({ day }) => day === dayBefore(0)) ? 0 : 1;
  let days = first;
  while (solved.has(dayBefore(days))) days++;
  return days - first;
}
