/** The worker pool that searches, matches and training run on. threads.ts puts its workers on other threads. */
import type { Engine } from './engine.ts';
import { EngineJobs } from './jobs.ts';

/** A set of jobs as its caller sees it: every method gives a promise. */
export type PoolWorker<Jobs = EngineJobs> = {
  readonly [Name in keyof Jobs]: Jobs[Name] extends (...job: infer Job) => infer Result
    ? (...job: Job) => Promise<Awaited<Result>>
    : never;
};

/** One worker for each thread, all alike. */
export type WorkerPool<Jobs = EngineJobs> = readonly PoolWorker<Jobs>[];

/** What another thread needs to make an engine like this one's. */
export type EngineSetup = Pick<Engine, 'lexicon' | 'gaddag' | 'leaves'>;

export function setupOf({ lexicon, gaddag, leaves }: Engine): EngineSetup {
  return { lexicon, gaddag, leaves };
}

/** A worker that sends each job, by name, through `call`. */
export function workerCalling<Jobs>(call: (name: keyof Jobs, job: unknown) => Promise<unknown>): PoolWorker<Jobs> {
  // With a `then` it would be taken for a promise.
  const get = (_: object, name: string | symbol): unknown =>
    name === 'then' ? undefined : (job: unknown) => call(name as keyof Jobs, job);
  return new Proxy({}, { get }) as PoolWorker<Jobs>;
}

/** Lets timers and messages in. A zero timeout would cost milliseconds, and far more in a hidden tab. */
function nextTurn(): Promise<void> {
  return new Promise((resolve) => {
    if (typeof setImmediate === 'function') return void setImmediate(resolve);
    const { port1, port2 } = new MessageChannel();
    port1.onmessage = () => resolve(port1.close());
    port2.postMessage(0);
  });
}

export function callJob(jobs: object, name: PropertyKey, job: unknown): unknown {
  return (jobs as Record<PropertyKey, (job: unknown) => unknown>)[name](job);
}

/** A worker that works on this thread, and lets other work in between its jobs. */
export function localWorker<Jobs extends object>(jobs: Jobs): PoolWorker<Jobs> {
  return workerCalling<Jobs>(async (name, job) => {
    await nextTurn();
    return callJob(jobs, name, job);
  });
}

/** A pool of one worker, on this thread. */
export function ownPool(engine: Engine): WorkerPool {
  return [localWorker(new EngineJobs(engine))];
}

/** A pool as one worker: each job waits its turn for a free one. The last used comes first, as its thread is warm. */
export function firstFreeWorker<Jobs>(pool: WorkerPool<Jobs>): PoolWorker<Jobs> {
  const free = [...pool];
  const waiting: ((worker: PoolWorker<Jobs>) => void)[] = [];
  return workerCalling<Jobs>(async (name, job) => {
    const worker = free.pop() ?? (await new Promise<PoolWorker<Jobs>>((resolve) => waiting.push(resolve)));
    try {
      return await callJob(worker, name, job);
    } finally {
      const next = waiting.shift();
      if (next) next(worker);
      else free.push(worker);
    }
  });
}

/** Gives each item to the next free worker. After a failure no more are given out, and it is thrown once the rest are in. */
export async function mapOnPool<Member, Item>(
  pool: readonly Member[],
  items: Iterable<Item>,
  work: (worker: Member, item: Item) => Promise<void>,
): Promise<void> {
  const queue = items[Symbol.iterator]();
  const failures: unknown[] = [];
  await Promise.all(
    pool.map(async (worker) => {
      for (let next; failures.length === 0 && !(next = queue.next()).done;) {
        await work(worker, next.value).catch((error: unknown) => failures.push(error));
      }
    }),
  );
  if (failures.length > 0) throw failures[0];
}
