import { availableParallelism } from 'node:os';
import { Worker } from 'node:worker_threads';
import { wrap } from 'comlink';
import nodeEndpoint from 'comlink/dist/esm/node-adapter.mjs';
import { type WorkerPool, type PoolWorker, workerCalling, localWorker } from '../engine/pool.ts';
import type { Engine } from '../engine/engine.ts';
import type { Gaddag } from '../engine/gaddag.ts';
import type { Leaves } from '../lexicon/leaves.ts';
import type { Lexicon } from '../lexicon/lexicon.ts';
import type { ErrorCode } from '../rules/error-codes.ts';
import { type ErrorDetails, InputError } from '../rules/errors.ts';
import { packagePath } from './files.ts';
import { NodeJobs } from './jobs.ts';

export interface WorkerSetup {
  readonly lexicon: Lexicon;
  readonly gaddag: Gaddag;
  readonly leaves: Leaves;
}

/** An input error is sent as data, since crossing threads would strip it of its class. */
export type JobReply = { readonly result: unknown } | { readonly refusal: [ErrorCode, string, ErrorDetails] };
export type JobRunner = (name: keyof NodeJobs, job: unknown) => Promise<JobReply>;

export interface OpenPool {
  readonly pool: WorkerPool<NodeJobs>;
  close(): Promise<unknown>;
}

/** A worker for each thread. One thread means this one. Idle workers do not keep the process alive. */
export function openPool(engine: Engine, threads = availableParallelism()): OpenPool {
  if (threads === 1) return { pool: [localWorker(new NodeJobs(engine))], close: () => Promise.resolve() };
  const workerData: WorkerSetup = { lexicon: engine.lexicon, gaddag: engine.gaddag, leaves: engine.leaves };
  // The host's own flags, such as --input-type, may not suit a worker.
  const options = { workerData, execArgv: [] };
  const workers = Array.from({ length: threads }, () => new Worker(packagePath('dist/bin/pool.worker.js'), options));
  return {
    pool: workers.map(workerIn),
    close: () => Promise.all(workers.map((worker) => worker.terminate())),
  };
}

function workerIn(worker: Worker): PoolWorker<NodeJobs> {
  const run = wrap<JobRunner>(nodeEndpoint(worker));
  const waiting = new Set<(error: unknown) => void>();
  let failure: Error | undefined;
  const fail = (error: Error): void => {
    failure ??= error;
    for (const reject of waiting) reject(failure);
  };
  worker.on('error', fail).on('exit', () => fail(new Error('an engine thread stopped')));
  worker.unref();

  return workerCalling<NodeJobs>(async (name, job) => {
    if (failure) throw failure;
    const reply = await new Promise<JobReply>((resolve, reject) => {
      waiting.add(reject);
      worker.ref();
      run(name, job)
        .then(resolve, reject)
        .finally(() => {
          waiting.delete(reject);
          if (waiting.size === 0) worker.unref();
        });
    });
    if ('refusal' in reply) throw new InputError(...reply.refusal);
    return reply.result;
  });
}

/** Runs `work` with a pool, and dismisses it afterwards. */
export async function withPool<T>(
  engine: Engine,
  threads: number | undefined,
  work: (pool: WorkerPool<NodeJobs>) => Promise<T>,
): Promise<T> {
  const open = openPool(engine, threads);
  try {
    return await work(open.pool);
  } finally {
    await open.close();
  }
}
