/** Where the next puzzle comes from, and where its result goes. */
import { reschedule } from '../../study/puzzles/own-mistakes.ts';
import { type Puzzle, PUZZLE_KINDS } from '../../study/puzzles/puzzle.ts';
import { dayOf, ratingOf } from '../../study/puzzles/rating.ts';
import type { Saved } from '../storage/collection.ts';
import { newId } from '../storage/ids.ts';
import { attempts, dailyId, type OwnPuzzle, ownPuzzles } from './collections.ts';
import { puzzler } from './puzzler.ts';

export const SOURCES = ['daily', 'own', ...PUZZLE_KINDS] as const;
export type Source = (typeof SOURCES)[number];

export interface Task {
  readonly id: string;
  readonly puzzle: Puzzle;
  readonly list: string;
  /** The game that it comes from, if it is the player's own mistake. */
  readonly game?: string;
  /** The solver's rating beforehand, if this attempt counts towards it. */
  readonly ratingBefore?: number;
  /** Stores the result so far. A later call replaces it. */
  readonly record: (credit: number) => Promise<void>;
}

/** The longest overdue first. */
export function dueMistakes(all: readonly Saved<OwnPuzzle>[], now: number): Saved<OwnPuzzle>[] {
  return all.filter(({ value: { due } }) => due !== null && due <= now).sort((a, b) => a.value.due! - b.value.due!);
}

/** The review may have shown the answer, so these are not rated. */
async function ownTask(skipped: readonly string[]): Promise<Task | undefined> {
  const next = dueMistakes(await ownPuzzles.list(), Date.now()).find(({ id }) => !skipped.includes(id));
  if (!next) return undefined;
  const { id, value } = next;
  const record: Task['record'] = (credit) =>
    ownPuzzles.put(id, { ...value, ...reschedule(value, credit === 1, Date.now()) });
  return { id, puzzle: value.puzzle, list: value.list, game: value.source, record };
}

/** There is none when no mistake is due. `seen` are the ids of those just shown. */
export async function nextTask(source: Source, list: string, seen: readonly string[]): Promise<Task | undefined> {
  if (source === 'own') return ownTask(seen);
  const earlier = await attempts.list();
  const ratingBefore = ratingOf(earlier.map(({ value }) => value));
  const day = dayOf(new Date());
  const id = source === 'daily' ? dailyId(list, day) : newId();
  const puzzle = await (source === 'daily'
    ? puzzler.daily(list, day)
    : puzzler.make(list, source, Math.floor(Math.random() * 2 ** 32), ratingBefore));
  if (earlier.some((attempt) => attempt.id === id)) return { id, puzzle, list, record: () => Promise.resolve() };
  const { kind, rating } = puzzle;
  const record: Task['record'] = (credit) =>
    attempts.put(id, { time: Date.now(), kind, rating, credit, ...(source === 'daily' && { day }) });
  return { id, puzzle, list, ratingBefore, record };
}
