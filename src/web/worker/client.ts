import { type Remote, wrap } from 'comlink';
import i18next from 'i18next';
import type { PoolWorker } from '../../engine/pool.ts';
import { InputError } from '../../rules/errors.ts';
import { type Reply, replyTo, valueOf } from '../../rules/reply.ts';
import { APP_ROOT } from '../lib/base-url.ts';
import { markBusy } from '../lib/idle.ts';
import { toast } from '../ui/toast.tsx';
import type { service as engineService } from './engine.service.ts';
import { pageApi } from './lexicon-catalog.ts';
import { registerTransferHandlers, type CallPage, type WorkerApi } from './protocol.ts';
import type { service as wordService } from './words.service.ts';

/** Seconds of silence after which a Worker that has acknowledged no call counts as dead. */
const IDLE_TIMEOUT_S = 4;

/**
 * One Worker, for as long as it lives. A browser says nothing when it ends a Worker, so there is a watchdog too: a ping
 * goes ahead of each call, and its answer acknowledges the call.
 */
class WorkerConnection {
  /** Why it ended, once it has. */
  failure?: Error;
  private readonly worker = new Worker(new URL('./main.worker.ts', import.meta.url), { type: 'module' });
  private readonly remote: Remote<WorkerApi> = wrap(this.worker);
  private readonly pending = new Set<{ acknowledged: boolean; reject: (error: Error) => void }>();
  private readonly busyTimeout: number;
  private started = false;
  private silentSeconds = 0;
  private watchdog?: ReturnType<typeof setInterval>;

  /** `busyTimeout` is how many seconds the Worker may work without answering a ping. */
  constructor(callPage: CallPage, busyTimeout: number) {
    registerTransferHandlers();
    this.busyTimeout = busyTimeout;
    this.worker.addEventListener('error', (event) => {
      event.preventDefault();
      this.end(new Error(event.message || 'the Worker could not be loaded'));
    });
    void this.remote.start(APP_ROOT.href, callPage).then(() => (this.started = true));
  }

  /** Rejects only when the Worker has failed. */
  call(service: string, method: string, args: readonly unknown[]): Promise<Reply> {
    return new Promise((resolve, reject) => {
      const call = { acknowledged: false, reject };
      this.pending.add(call);
      this.watchdog ??= setInterval(() => this.tick(), 1000);
      void this.ping().then(() => (call.acknowledged = true));
      this.remote
        .call(service, method, ...args)
        .then(resolve, (error: Error) => this.end(error))
        .finally(() => this.pending.delete(call));
    });
  }

  private async ping(): Promise<void> {
    await this.remote.ping();
    this.silentSeconds = 0;
  }

  /** Counts ticks and not time, so that a phone asleep is not taken for a dead Worker. */
  private tick(): void {
    if (this.pending.size === 0) {
      clearInterval(this.watchdog);
      this.watchdog = undefined;
      return;
    }
    const busy = !this.started || [...this.pending].some(({ acknowledged }) => acknowledged);
    if (++this.silentSeconds > (busy ? this.busyTimeout : IDLE_TIMEOUT_S))
      this.end(new Error('the Worker fell silent'));
    else void this.ping();
  }

  private end(failure: Error): void {
    this.failure ??= failure;
    this.worker.terminate();
    for (const { reject } of this.pending) reject(failure);
    this.pending.clear();
  }
}

/** Seconds that a first Worker may work in silence. One that replaces it gets longer, in case it was only slow. */
const BUSY_TIMEOUT_S = { first: 30, later: 180 };

let connection: WorkerConnection | undefined;

function connect(): WorkerConnection {
  if (connection && !connection.failure) return connection;
  if (connection) {
    console.warn('Restarting the Worker:', connection.failure);
    toast(i18next.t('worker:restarted'), { tone: 'warning' });
  }
  const timeout = connection ? BUSY_TIMEOUT_S.later : BUSY_TIMEOUT_S.first;
  return (connection = new WorkerConnection((method, name) => replyTo(() => pageApi[method](name)), timeout));
}

async function call(service: string, method: string, args: readonly unknown[]): Promise<unknown> {
  const attempt = async (): Promise<Reply> => markBusy(connect().call(service, method, args));
  const reply = await attempt()
    .catch(attempt)
    .catch(() => {
      throw new InputError('worker-failed', 'the word engine has stopped: try again, or reload. No game is lost');
    });
  return valueOf(reply);
}

/**
 * The functions of `FOLDER/NAME.service.ts`, to be run in the Worker. Arguments are plain data, or a function to call
 * back, or an `AbortSignal`. If the Worker dies a call is made again in a new one, so it must be safe to repeat.
 */
export function workerService<Service>(name: string): PoolWorker<Service> {
  const handler: ProxyHandler<object> = {
    get:
      (_target, method: string) =>
      (...args: unknown[]) =>
        call(name, method, args),
  };
  return new Proxy({}, handler) as PoolWorker<Service>;
}

// The Worker's general services. A feature with work of its own adds a service in its own folder.
export const words = workerService<typeof wordService>('words');
export const engine = workerService<typeof engineService>('engine');
