/** More threads for the engine, started by the Worker when a search first needs them. */
import type { Engine } from '../../engine/engine.ts';
import type { EngineJobs } from '../../engine/jobs.ts';
import { callJob, ownPool, type PoolWorker, setupOf, type WorkerPool, workerCalling } from '../../engine/pool.ts';
import { type OpenPool, type StartThread, threadPool, type ThreadResponse } from '../../engine/threads.ts';
import { InputError } from '../../rules/errors.ts';

const MAX_THREADS = 8;
/** Each thread holds an engine of its own. A browser that does not tell its memory is taken for a middling phone. */
const THREADS_PER_GIGABYTE = 1;
const DEFAULT_GIGABYTES = 4;
/** A job takes a fraction of a second, so a thread that is silent this long is dead. */
const TIMEOUT_MS = 20_000;
const IDLE_MS = 180_000;

function threadCount(): number {
  const { hardwareConcurrency, deviceMemory = DEFAULT_GIGABYTES } = navigator as Navigator & { deviceMemory?: number };
  return Math.floor(Math.min(hardwareConcurrency || 1, deviceMemory * THREADS_PER_GIGABYTE, MAX_THREADS));
}

const startThread: StartThread = (onResponse, onFailure) => {
  const worker = new Worker(new URL('./pool.worker.ts', import.meta.url), { type: 'module' });
  worker.addEventListener('message', ({ data }: MessageEvent<ThreadResponse>) => onResponse(data));
  worker.addEventListener('error', (event) => {
    event.preventDefault();
    onFailure(new Error(event.message));
  });
  return { send: (request) => worker.postMessage(request), terminate: () => worker.terminate() };
};

let current: (OpenPool<EngineJobs> & { engine: Engine }) | undefined;
let idleTimer: ReturnType<typeof setTimeout> | undefined;

function closePool(): void {
  void current?.close();
  current = undefined;
}

function keepAwake(): void {
  clearTimeout(idleTimer);
  idleTimer = setTimeout(closePool, IDLE_MS);
}

/** Once a thread has failed or been stopped, its jobs are done on this one, so a search never fails for it. */
function withFallback(remote: PoolWorker, local: PoolWorker): PoolWorker {
  let hasFailed = false;
  return workerCalling<EngineJobs>(async (name, job) => {
    keepAwake();
    try {
      if (!hasFailed) return await callJob(remote, name, job);
    } catch (error) {
      hasFailed ||= !(error instanceof InputError);
    }
    return callJob(local, name, job);
  });
}

/** This thread, and one more for each further core that the device can spare. Ask anew for each search. */
export function openPool(engine: Engine): WorkerPool {
  if (current?.engine !== engine) {
    closePool();
    // Older browsers do not let a Worker start another.
    const size = typeof Worker === 'function' ? threadCount() - 1 : 0;
    const threads = threadPool<EngineJobs>(size, startThread, { setup: setupOf(engine), timeoutMs: TIMEOUT_MS });
    const [local] = ownPool(engine);
    current = { ...threads, engine, pool: [local, ...threads.pool.map((remote) => withFallback(remote, local))] };
  }
  keepAwake();
  return current.pool;
}
