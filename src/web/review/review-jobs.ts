/** Reviews under way. Whoever wants the same review shares one job, which stops when the last of them leaves. */
import type { Game } from '../../rules/game.ts';
import { fingerprint, gameKey } from '../../study/review/missed-words.ts';
import type { Review } from '../../study/review/types.ts';
import { workerService } from '../worker/client.ts';
import type { service } from './review.service.ts';
import { reviews } from './collections.ts';

export const reviewService = workerService<typeof service>('review');

/** For each turn. It is fixed work, so a slow phone comes to the same verdicts as a fast computer. */
export const USUAL_ROLLOUTS = 6000;

export interface JobState {
  readonly review?: Review;
  /** The work for each turn that the review has had, or is getting. */
  readonly rollouts?: number;
  readonly error?: unknown;
}

interface Job {
  state: JobState;
  readonly listeners: Set<(state: JobState) => void>;
  readonly stop: AbortController;
}

const jobs = new Map<string, Job>();

/** Notes, clocks and the marks of an analysis change no verdict. Nor do names. */
const IGNORED_FIELDS = Object.fromEntries(
  ['notes', 'pragmas', 'at', 'scoreKept', 'rackInferred'].map((field) => [field, undefined]),
);

export function reviewFingerprint({ events, rules, opening, tileSet, layout }: Game, list: string): string {
  const moves = events.map((event) => ({ ...event, ...IGNORED_FIELDS }));
  return fingerprint([list, moves, rules, opening, tileSet.name, layout.name]);
}

/** Whether a game has a finished review by a list, which can be shown even if the list has gone. */
export async function isReviewed(game: Game, list: string): Promise<boolean> {
  const saved = await reviews.get(gameKey(game)).catch(() => undefined);
  return saved?.value.fingerprint === reviewFingerprint(game, list);
}

async function run(
  game: Game,
  list: string,
  rollouts: number,
  signal: AbortSignal,
  publish: (state: JobState) => void,
) {
  const [id, print] = [gameKey(game), reviewFingerprint(game, list)];
  const saved = (await reviews.get(id).catch(() => undefined))?.value;
  const earlier = saved?.fingerprint === print ? saved : undefined;
  if (earlier && earlier.rollouts >= rollouts) return publish(earlier);
  let isDone = false;
  // An earlier review says more than the first results of a deeper one.
  const onProgress = (first: Review): unknown =>
    isDone || publish({ rollouts, review: { ...(earlier?.review ?? first), progress: first.progress } });
  const review = await reviewService.review(list, game, { rollouts }, signal, onProgress);
  isDone = true;
  if (review.progress < 1) return undefined;
  await reviews.put(id, { fingerprint: print, rollouts, review });
  return publish({ rollouts, review });
}

/** Tells `listener` of the review as it improves, until the returned function is called. */
export function followReview(
  game: Game,
  list: string,
  rollouts: number,
  listener: (state: JobState) => void,
): () => void {
  const key = `${reviewFingerprint(game, list)} ${rollouts}`;
  const running = jobs.get(key);
  const job = running ?? { state: {}, listeners: new Set(), stop: new AbortController() };
  const publish = (state: JobState): void => {
    job.state = state;
    for (const each of job.listeners) each(state);
  };
  jobs.set(key, job);
  job.listeners.add(listener);
  if (running) queueMicrotask(() => job.listeners.has(listener) && listener(job.state));
  else run(game, list, rollouts, job.stop.signal, publish).catch((error: unknown) => publish({ error }));
  return () => {
    if (!job.listeners.delete(listener) || job.listeners.size > 0) return;
    job.stop.abort();
    jobs.delete(key);
  };
}

export function finishedReview(game: Game, list: string, rollouts: number): Promise<Review> {
  return new Promise((resolve, reject) => {
    const leave = followReview(game, list, rollouts, ({ review, error }) => {
      if (error !== undefined) reject(error);
      else if (review?.progress === 1) resolve(review);
      else return;
      leave();
    });
  });
}
