import { type Remote, wrap } from 'comlink';
import { APP_ROOT } from '../app/address.ts';
import { allowLiveArguments, type AskPage, type Reply, type WorkerApi } from './protocol.ts';

/** Seconds of silence after which a Worker that has taken up no call is held to be dead. */
const IDLE_PATIENCE = 4;

/**
 * One Worker, for as long as it lives. A browser says nothing when it ends a Worker, so silence is watched too: a ping
 * goes ahead of each call, and its answer shows that the call was taken up.
 */
export class Connection {
  /** Why it ended, once it has. */
  failure?: Error;
  private readonly worker = new Worker(new URL('./main.worker.ts', import.meta.url), { type: 'module' });
  private readonly remote: Remote<WorkerApi> = wrap(this.worker);
  private readonly waiting = new Set<{ takenUp: boolean; reject: (error: Error) => void }>();
  private readonly busyPatience: number;
  private started = false;
  private silence = 0;
  private watch?: ReturnType<typeof setInterval>;

  /** `busyPatience` is how many seconds the Worker may work without a word. */
  constructor(askPage: AskPage, busyPatience: number) {
    allowLiveArguments();
    this.busyPatience = busyPatience;
    this.worker.addEventListener('error', (event) => {
      event.preventDefault();
      this.end(new Error(event.message || 'the Worker could not be loaded'));
    });
    void this.remote.start(APP_ROOT.href, askPage).then(() => (this.started = true));
  }

  /** Rejects only when the Worker has failed. */
  call(service: string, method: string, args: readonly unknown[]): Promise<Reply> {
    return new Promise((resolve, reject) => {
      const call = { takenUp: false, reject };
      this.waiting.add(call);
      this.watch ??= setInterval(() => this.tick(), 1000);
      void this.ping().then(() => (call.takenUp = true));
      this.remote
        .call(service, method, ...args)
        .then(resolve, (error: Error) => this.end(error))
        .finally(() => this.waiting.delete(call));
    });
  }

  private async ping(): Promise<void> {
    await this.remote.ping();
    this.silence = 0;
  }

  /** Counts ticks and not time, so that a phone asleep is not taken for a dead Worker. */
  private tick(): void {
    if (this.waiting.size === 0) {
      clearInterval(this.watch);
      this.watch = undefined;
      return;
    }
    const busy = !this.started || [...this.waiting].some(({ takenUp }) => takenUp);
    if (++this.silence > (busy ? this.busyPatience : IDLE_PATIENCE)) this.end(new Error('the Worker fell silent'));
    else void this.ping();
  }

  private end(failure: Error): void {
    this.failure ??= failure;
    this.worker.terminate();
    for (const { reject } of this.waiting) reject(failure);
    this.waiting.clear();
  }
}
