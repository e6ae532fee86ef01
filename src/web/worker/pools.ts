/** More threads for the engine, started by the Worker when a search first needs them. */
import { wrap } from 'comlink';
import { type WorkerPool, type PoolWorker, workerCalling, ownPool } from '../../engine/pool.ts';
import type { Engine } from '../../engine/engine.ts';
import type { EngineJobs } from '../../engine/jobs.ts';
import type { HelperApi } from './helper.worker.ts';

const MOST_THREADS = 8;
/** Each thread holds an engine of its own. A browser that does not tell its memory is taken for a middling phone. */
const THREADS_PER_GIGABYTE = 1;
const USUAL_GIGABYTES = 4;
/** A job takes a fraction of a second, so a helper that is silent this long is dead. */
const PATIENCE_MS = 20_000;
const IDLE_MS = 180_000;

function threadCount(): number {
  const { hardwareConcurrency, deviceMemory = USUAL_GIGABYTES } = navigator as Navigator & { deviceMemory?: number };
  return Math.floor(Math.min(hardwareConcurrency || 1, deviceMemory * THREADS_PER_GIGABYTE, MOST_THREADS));
}

interface Helper {
  readonly worker: PoolWorker;
  readonly dismiss: () => void;
}

/** Once a helper has failed or been dismissed, its jobs are done on this thread, so a search never fails for it. */
function startHelper(engine: Engine, onJob: () => void): Helper {
  const thread = new Worker(new URL('./helper.worker.ts', import.meta.url), { type: 'module' });
  const remote = wrap<HelperApi>(thread);
  const waiting = new Set<() => void>();
  let dismissed = false;
  const dismiss = (): void => {
    dismissed = true;
    thread.terminate();
    for (const giveUp of waiting) giveUp();
  };
  thread.addEventListener('error', (event) => {
    event.preventDefault();
    dismiss();
  });
  const { lexicon, gaddag, leaves } = engine;
  remote.start(lexicon, { gaddag, leaves }).catch(dismiss);

  const [own] = ownPool(engine);
  const worker = workerCalling<EngineJobs>((name, job) => {
    onJob();
    const here = (): Promise<unknown> => (own[name] as (job: unknown) => Promise<unknown>)(job);
    if (dismissed) return here();
    return new Promise((resolve) => {
      const timer = setTimeout(dismiss, PATIENCE_MS);
      const finish = (result: () => unknown): void => {
        clearTimeout(timer);
        if (waiting.delete(giveUp)) resolve(result());
      };
      const giveUp = (): void => finish(here);
      waiting.add(giveUp);
      // An error is thrown again by this thread, where it keeps its class.
      remote.run(name, job).then((result) => finish(() => result), giveUp);
    });
  });
  return { worker, dismiss };
}

let current: { engine: Engine; helpers: Helper[] } | undefined;
let idle: ReturnType<typeof setTimeout> | undefined;

function dismissAll(): void {
  for (const { dismiss } of current?.helpers ?? []) dismiss();
  current = undefined;
}

function keepAwake(): void {
  clearTimeout(idle);
  idle = setTimeout(dismissAll, IDLE_MS);
}

/** This thread, and a helper for each further core that the device can spare. Ask anew for each search. */
export function openPool(engine: Engine): WorkerPool {
  if (current?.engine !== engine) {
    dismissAll();
    // Older browsers do not let a Worker start another.
    const length = typeof Worker === 'function' ? threadCount() - 1 : 0;
    current = { engine, helpers: Array.from({ length }, () => startHelper(engine, keepAwake)) };
  }
  keepAwake();
  return [...ownPool(engine), ...current.helpers.map(({ worker }) => worker)];
}
