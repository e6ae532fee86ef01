/** A pool whose workers are other threads. Node and the browser each supply only the way to start one. */
import type { Network } from '../formats/models/network.ts';
import { type Reply, replyTo, valueOf } from '../rules/reply.ts';
import { callJob, type WorkerPool, workerCalling } from './pool.ts';

export interface Thread {
  send(request: ThreadRequest): void;
  /** In Node, only a busy thread keeps the process alive. */
  setBusy?(isBusy: boolean): void;
  terminate(): unknown;
}

export type StartThread = (onResponse: (response: ThreadResponse) => void, onFailure: (error: Error) => void) => Thread;

export interface ThreadOptions {
  /** Sent to each thread as it starts, for the function that `serveJobs` was given. */
  readonly setup?: unknown;
  /** A thread is stopped if a job takes this long. */
  readonly timeoutMs?: number;
  /** A thread is stopped if it has had no job for this long. */
  readonly idleMs?: number;
}

export interface OpenPool<Jobs> {
  readonly pool: WorkerPool<Jobs>;
  /** Stops the threads. Unfinished and later jobs are rejected. */
  readonly close: () => Promise<unknown>;
}

/** A job's `network` is by far its largest part, so a thread keeps the last one and is not sent it again. */
type Job = { readonly network?: Network } | undefined;

export type ThreadRequest =
  | { readonly setup: unknown }
  | { readonly id: number; readonly name: PropertyKey; readonly job: Job; readonly reusesNetwork: boolean };

/** `crash` is any error but an `InputError`. Not every browser can clone an `Error`. */
export type ThreadResponse = { readonly id: number } & (Reply | { crash: Pick<Error, 'name' | 'message' | 'stack'> });

interface PendingJob {
  resolve(response: ThreadResponse): void;
  reject(error: Error): void;
}

/** One worker of the pool. Its thread starts with its first job, and again with the next job after it has stopped. */
class ThreadWorker {
  private readonly startThread: StartThread;
  private readonly options: ThreadOptions;
  private readonly pending = new Map<number, PendingJob>();
  private thread: Thread | undefined;
  private sentNetwork: Network | undefined;
  private idleTimer: ReturnType<typeof setTimeout> | undefined;
  private nextId = 0;
  private isClosed = false;

  constructor(startThread: StartThread, options: ThreadOptions) {
    this.startThread = startThread;
    this.options = options;
  }

  async run(name: PropertyKey, job: Job): Promise<unknown> {
    if (this.isClosed) throw new Error('the worker pool is closed');
    const { timeoutMs, idleMs } = this.options;
    const thread = (this.thread ??= this.start());
    const id = this.nextId++;
    const reusesNetwork = job?.network !== undefined && job.network === this.sentNetwork;
    thread.send({ id, name, job: reusesNetwork ? { ...job, network: undefined } : job, reusesNetwork });
    this.sentNetwork = job?.network ?? this.sentNetwork;

    thread.setBusy?.(true);
    clearTimeout(this.idleTimer);
    const timer = timeoutMs && setTimeout(() => this.stop(new Error('an engine thread timed out')), timeoutMs);
    try {
      const response = await new Promise<ThreadResponse>((resolve, reject) =>
        this.pending.set(id, { resolve, reject }),
      );
      if ('crash' in response) throw Object.assign(new Error(response.crash.message), response.crash);
      return valueOf(response);
    } finally {
      clearTimeout(timer);
      this.pending.delete(id);
      if (this.thread && this.pending.size === 0) {
        this.thread.setBusy?.(false);
        if (idleMs) this.idleTimer = setTimeout(() => this.stop(new Error('an engine thread was idle')), idleMs);
      }
    }
  }

  async close(): Promise<void> {
    this.isClosed = true;
    await this.stop(new Error('the worker pool is closed'));
  }

  private start(): Thread {
    const thread: Thread = this.startThread(
      (response) => this.pending.get(response.id)?.resolve(response),
      // A thread that was stopped may report its exit after the next has started.
      (error) => thread === this.thread && this.stop(error),
    );
    thread.send({ setup: this.options.setup });
    return thread;
  }

  private stop(reason: Error): unknown {
    const { thread } = this;
    this.thread = this.sentNetwork = undefined;
    clearTimeout(this.idleTimer);
    for (const job of this.pending.values()) job.reject(reason);
    return thread?.terminate();
  }
}

export function threadPool<Jobs>(size: number, startThread: StartThread, options: ThreadOptions): OpenPool<Jobs> {
  const workers = Array.from({ length: size }, () => new ThreadWorker(startThread, options));
  return {
    pool: workers.map((worker) => workerCalling<Jobs>((name, job) => worker.run(name, job as Job))),
    close: () => Promise.all(workers.map((worker) => worker.close())),
  };
}

/** The thread's side of a pool. It gives the handler for the thread's messages. */
export function serveJobs(
  makeJobs: (setup: never) => object,
  respond: (response: ThreadResponse) => void,
): (request: ThreadRequest) => void {
  let jobs: object;
  let network: Network | undefined;
  return (request) => {
    if ('setup' in request) {
      jobs = makeJobs(request.setup as never);
      return;
    }
    const { id, name } = request;
    const job = request.reusesNetwork ? { ...request.job, network } : request.job;
    network = job?.network ?? network;
    replyTo(() => callJob(jobs, name, job))
      .then((reply) => respond({ id, ...reply }))
      .catch((error: Error) =>
        respond({ id, crash: { name: error.name, message: error.message, stack: error.stack } }),
      );
  };
}
