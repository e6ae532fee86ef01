import { availableParallelism } from 'node:os';
import { Worker } from 'node:worker_threads';
import type { Engine } from '../engine/engine.ts';
import { localWorker, setupOf, type WorkerPool } from '../engine/pool.ts';
import { type OpenPool, type StartThread, threadPool } from '../engine/threads.ts';
import { packagePath } from './files.ts';
import { NodeJobs } from './jobs.ts';

export type NodePool = OpenPool<NodeJobs>;

/** Threads that run the built form of `NAME.worker.ts`. */
export function nodeThread(name: string): StartThread {
  return (onResponse, onFailure) => {
    // The host's own flags, such as --input-type, may not suit a worker.
    const worker = new Worker(packagePath(`dist/bin/${name}.worker.js`), { execArgv: [] })
      .on('message', onResponse)
      .on('error', onFailure)
      .on('exit', () => onFailure(new Error('an engine thread stopped')));
    return {
      send: (request) => worker.postMessage(request),
      setBusy: (isBusy) => (isBusy ? worker.ref() : worker.unref()),
      terminate: () => worker.terminate(),
    };
  };
}

/** A worker for each thread. One thread means this one. Idle workers do not keep the process alive. */
export function openPool(engine: Engine, threads = availableParallelism()): NodePool {
  if (threads === 1) return { pool: [localWorker(new NodeJobs(engine))], close: () => Promise.resolve() };
  return threadPool(threads, nodeThread('pool'), { setup: setupOf(engine) });
}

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
