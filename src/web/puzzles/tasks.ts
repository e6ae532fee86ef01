import { randomInteger } from '../../rules/random.ts';
import { sameData } from '../../rules/same-data.ts';
import { reschedule } from '../../study/puzzles/own-mistakes.ts';
import { PUZZLE_KINDS } from '../../study/puzzles/puzzle.ts';
import { creditFor, dayOf, ratingOf } from '../../study/puzzles/rating.ts';
import { type OwnPuzzle, ownPuzzles } from '../review/collections.ts';
import { workerService } from '../worker/client.ts';
import type { service } from './puzzles.service.ts';
import { newId, type Saved } from '../storage/collection.ts';
import { attempts, dailyId, openPuzzles, type Task } from './collections.ts';

export const puzzleService = workerService<typeof service>('puzzles');

/** Where the next puzzle comes from, and where its result goes. */

export const SOURCES = ['daily', 'own', ...PUZZLE_KINDS] as const;
export type Source = (typeof SOURCES)[number];

/** Each source has one puzzle open for each word list. Mistakes bring their own lists. */
export const slotOf = (source: Source, list: string): string =>
  source === 'own' ? source : `${source} ${list.toLowerCase()}`;

/** The longest overdue first. */
export function dueMistakes(all: readonly Saved<OwnPuzzle>[], now: number): Saved<OwnPuzzle>[] {
  return all.filter(({ value: { due } }) => due !== null && due <= now).sort((a, b) => a.value.due! - b.value.due!);
}

/** It is kept as one that is never due, or the next look at its game's review would make it again. */
export function deleteMistake({ id, value }: Pick<Saved<OwnPuzzle>, 'id' | 'value'>): Promise<void> {
  return ownPuzzles.put(id, { ...value, due: null });
}

async function newTask(source: Source, list: string): Promise<Omit<Task, 'slot' | 'progress'> | undefined> {
  if (source === 'own') {
    // The review may have shown the answer, so these are not rated.
    const next = dueMistakes(await ownPuzzles.list(), Date.now()).at(0);
    return next && { id: next.id, puzzle: next.value.puzzle, list: next.value.list, game: next.value.source };
  }
  const earlier = await attempts.list();
  if (source !== 'daily') {
    const rating = ratingOf(earlier.map(({ value }) => value));
    const puzzle = await puzzleService.make(list, source, randomInteger(Math.random, 2 ** 32), rating);
    return { id: newId(), puzzle, list, rated: true };
  }
  const day = dayOf(new Date());
  const id = dailyId(list, day);
  return {
    id,
    puzzle: await puzzleService.daily(list, day),
    list,
    day,
    rated: earlier.every((other) => other.id !== id),
  };
}

async function isStillOpen({ id, puzzle, game, day }: Task): Promise<boolean> {
  if (game === undefined) return day === undefined || day === dayOf(new Date());
  const mistake = (await ownPuzzles.get(id).catch(() => undefined))?.value;
  return mistake !== undefined && mistake.due !== null && sameData(mistake.puzzle, puzzle);
}

/**
 * The puzzle that was left open, or that was finished at this `visit` to the page, or else a new one. There is none
 * when no mistake is due.
 */
export async function openTask(source: Source, list: string, visit?: string): Promise<Task | undefined> {
  const slot = slotOf(source, list);
  const left = (await openPuzzles.get(slot).catch(() => undefined))?.value;
  if (left && (left.progress.outcome ? left.visit === visit : await isStillOpen(left))) return left;
  const made = await newTask(source, list);
  if (!made) return undefined;
  const task = { ...made, slot, progress: { question: made.puzzle, step: 0, hints: 0, misses: 0 } };
  await openPuzzles.put(slot, task);
  return task;
}

/** Keeps a puzzle as it stands. It counts only once it is over: hints and misses wait with it until then. */
export async function saveTask(task: Task): Promise<void> {
  const { id, slot, puzzle, game, day, rated, progress } = task;
  await openPuzzles.put(slot, task);
  if (!progress.outcome) return;
  const credit = progress.outcome === 'solved' ? creditFor(progress.hints, progress.misses) : 0;
  if (game !== undefined) {
    const mistake = (await ownPuzzles.get(id))?.value;
    if (mistake?.due) await ownPuzzles.put(id, { ...mistake, ...reschedule(mistake, credit === 1, Date.now()) });
  } else if (rated && !(await attempts.get(id))) {
    await attempts.put(id, { time: Date.now(), kind: puzzle.kind, rating: puzzle.rating, credit, ...(day && { day }) });
  }
}
