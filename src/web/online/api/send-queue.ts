/** Requests that are kept on the device, and repeated until the server answers. The server counts a repeat once. */
import { InputError } from '../../../rules/errors.ts';
import { sameData } from '../../../rules/same-data.ts';
import { observable } from '../../lib/observable.ts';
import type { Collection } from '../../storage/collection.ts';
import { onChange } from '../../storage/storage.ts';
import { codeOf, retry } from './http.ts';
import { currentUserId, lastSession } from './last-session.ts';

/** How long another tab's request is left to that tab, which may since have closed. */
const TAKE_OVER_MS = 2000;

export interface Queued<T> {
  readonly id: string;
  readonly value: T;
  /** This tab has tried to send it, and got no answer. */
  readonly delayed: boolean;
}

interface Sender<T, Reply> {
  readonly send: (id: string, value: T) => Promise<Reply>;
  /** Requests of one line are sent in order. */
  readonly lineOf: (id: string, value: T) => string;
  /** `late` is for a request that was not answered as it was made. */
  readonly onRefused: (id: string, value: T, error: InputError, late: boolean) => Promise<void>;
}

export class SendQueue<T extends { readonly user: string }, Reply> {
  /** Those of whoever is signed in, from every tab, the oldest first. */
  readonly waiting = observable<readonly Queued<T>[]>([]);
  private readonly collection: Collection<T>;
  private readonly sender: Sender<T, Reply>;
  private readonly lines = new Map<string, Promise<unknown>>();
  private readonly underWay = new Set<T>();
  private changes = 0;

  constructor(collection: Collection<T>, sender: Sender<T, Reply>) {
    this.collection = collection;
    this.sender = sender;
    onChange((change) => {
      if (change.collection !== collection.format.name) return;
      void this.load();
      setTimeout(() => void this.resume(), TAKE_OVER_MS);
    });
    lastSession.subscribe(() => void this.resume());
    void this.resume();
  }

  /** Gives the server's reply, or nothing if another tab got it first. */
  add(id: string, value: T): Promise<Reply | undefined> {
    this.changes++;
    this.waiting.set([...this.waiting.get().filter((other) => other.id !== id), { id, value, delayed: false }]);
    void this.collection.put(id, value);
    return this.enqueue(id, value, false);
  }

  /** Sends what another tab, or an earlier visit, has left. */
  private async resume(): Promise<void> {
    await this.load();
    for (const { id, value } of this.waiting.get()) {
      // A refusal goes to `onRefused`.
      if (!this.underWay.has(value)) this.enqueue(id, value, true).catch(() => undefined);
    }
  }

  private async load(): Promise<void> {
    const before = this.changes;
    const stored = await this.collection.list();
    if (this.changes !== before) return this.load();
    const own = stored.filter(({ value }) => value.user === currentUserId()).toReversed();
    const known = (id: string, value: T): Queued<T> | undefined =>
      this.waiting.get().find((other) => other.id === id && sameData(other.value, value));
    this.waiting.set(own.map(({ id, value }) => known(id, value) ?? { id, value, delayed: false }));
  }

  private isWaiting(value: T): boolean {
    return value.user === currentUserId() && this.waiting.get().some((other) => other.value === value);
  }

  private enqueue(id: string, value: T, late: boolean): Promise<Reply | undefined> {
    const line = this.sender.lineOf(id, value);
    this.underWay.add(value);
    const sent = Promise.allSettled([this.lines.get(line)])
      .then(() => this.deliver(id, value, late))
      .finally(() => this.underWay.delete(value));
    this.lines.set(line, sent);
    return sent;
  }

  private async deliver(id: string, value: T, late: boolean): Promise<Reply | undefined> {
    const onDelay = (): void => {
      late = true;
      this.waiting.set(
        this.waiting.get().map((other) => (other.value === value ? { ...other, delayed: true } : other)),
      );
    };
    try {
      const reply = await retry(async () => (this.isWaiting(value) ? this.sender.send(id, value) : undefined), onDelay);
      this.remove(id, value);
      return reply;
    } catch (error) {
      // It is sent when its user has signed in again.
      if (codeOf(error) === 'not-signed-in') throw error;
      if (error instanceof InputError && this.isWaiting(value)) await this.sender.onRefused(id, value, error, late);
      this.remove(id, value);
      throw error;
    }
  }

  private remove(id: string, value: T): void {
    if (!this.isWaiting(value)) return;
    this.changes++;
    this.waiting.set(this.waiting.get().filter((other) => other.value !== value));
    void this.collection.remove(id);
  }
}
