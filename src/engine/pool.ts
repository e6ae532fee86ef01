import type { Engine } from './engine.ts';
import { EngineJobs } from './jobs.ts';

/** A jobs as it is seen from another thread. */
export type PoolWorker<Jobs = EngineJobs> = {
  readonly [Name in keyof Jobs]: Jobs[Name] extends (...job: infer Job) => infer Result
    ? (...job: Job) => Promise<Awaited<Result>>
    : never;
};

/** One worker for each thread, all with the same lexicon and leaves. */
export type WorkerPool<Jobs = EngineJobs> = readonly PoolWorker<Jobs>[];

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

export function doJob<Jobs>(jobs: Jobs, name: keyof Jobs, job: unknown): unknown {
  return (jobs[name] as (job: unknown) => unknown).call(jobs, job);
}

/** A worker that works on this thread, and lets other work in between its jobs. */
export function localWorker<Jobs>(jobs: Jobs): PoolWorker<Jobs> {
  return workerCalling<Jobs>(async (name, job) => {
    await nextTurn();
    return doJob(jobs, name, job);
  });
}

const ownPools = new WeakMap<Engine, WorkerPool>();

/** A pool of one worker, on this thread. */
export function ownPool(engine: Engine): WorkerPool {
  const pool = ownPools.get(engine) ?? [localWorker(new EngineJobs(engine))];
  ownPools.set(engine, pool);
  return pool;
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
