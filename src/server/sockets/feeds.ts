/** Things that many sockets follow and that all see alike. Each change is read and serialised once. */
import { setImmediate as yieldToOthers, setTimeout as delay } from 'node:timers/promises';
import { LIMITS } from '../../online/limits.ts';
import type { Feed, ServerMessage } from '../../online/socket.ts';
import { InputError } from '../../rules/errors.ts';
import { apiError } from '../api-error.ts';
import type { ChangeEvent } from '../db/database.ts';
import type { Client } from './client.ts';

/** Requests are served between sends to this many sockets. */
const SENDS_AT_ONCE = 16;
/** Changes that come closer together than this are sent as one. */
const GAP_MS = 50;
const RETRY_MS = 1000;

/** Gives what the followers are to be sent now, and when that will change with no event to say so. */
export type FeedSource = (id: string) => Promise<{ message: ServerMessage; nextAt?: number }>;

interface Channel {
  readonly feed: Feed;
  readonly id: string;
  readonly clients: Set<Client>;
  last?: Buffer;
  timer?: NodeJS.Timeout;
  running?: Promise<void>;
  stale: boolean;
}

export class Feeds {
  private readonly sources: Readonly<Record<Feed, FeedSource>>;
  private readonly report: (error: unknown) => void;
  private readonly channels = new Map<string, Channel>();
  private readonly followed = new WeakMap<Client, Set<Channel>>();

  constructor(sources: Readonly<Record<Feed, FeedSource>>, report: (error: unknown) => void) {
    this.sources = sources;
    this.report = report;
  }

  follow(client: Client, feed: Feed, id: string): void {
    const own = this.followed.get(client) ?? new Set();
    if (!this.followed.has(client))
      client.socket.on('close', () => own.forEach((channel) => this.leave(client, channel)));
    this.followed.set(client, own);
    const channel = this.channels.get(`${feed} ${id}`) ?? { feed, id, clients: new Set(), stale: false };
    const limit = LIMITS.watchesPerSocket;
    if (own.size >= limit && !own.has(channel))
      throw apiError('too-many-watches', `a socket may follow ${limit} things`, { limit });
    this.channels.set(`${feed} ${id}`, channel);
    channel.clients.add(client);
    own.add(channel);
    if (channel.last) client.sendText(channel.last);
    else if (!channel.running) this.refresh(channel);
  }

  unfollow(client: Client, feed: Feed, id: string): void {
    const channel = this.channels.get(`${feed} ${id}`);
    if (channel) this.leave(client, channel);
  }

  onEvent(event: ChangeEvent): void {
    const channel = event.kind === 'feed' && this.channels.get(`${event.feed} ${event.id}`);
    for (const each of event.kind === 'gap' ? this.channels.values() : channel ? [channel] : []) this.refresh(each);
  }

  async stop(): Promise<void> {
    const channels = [...this.channels.values()];
    for (const channel of channels) for (const client of channel.clients) this.leave(client, channel);
    await Promise.all(channels.map(async ({ running }) => running));
  }

  private leave(client: Client, channel: Channel): void {
    this.followed.get(client)?.delete(channel);
    if (!channel.clients.delete(client) || channel.clients.size > 0) return;
    clearTimeout(channel.timer);
    this.channels.delete(`${channel.feed} ${channel.id}`);
  }

  private refresh(channel: Channel): void {
    channel.stale = true;
    channel.running ??= this.run(channel);
  }

  private async run(channel: Channel): Promise<void> {
    do {
      channel.stale = false;
      const nextAt = await this.send(channel).catch((error: unknown) => this.fail(channel, error));
      clearTimeout(channel.timer);
      if (nextAt !== undefined && channel.clients.size > 0)
        channel.timer = setTimeout(() => this.refresh(channel), nextAt - Date.now()).unref();
      if (channel.stale) await delay(GAP_MS);
    } while (channel.stale && channel.clients.size > 0);
    channel.running = undefined;
  }

  private async send(channel: Channel): Promise<number | undefined> {
    const { message, nextAt } = await this.sources[channel.feed](channel.id);
    const text = Buffer.from(JSON.stringify(message));
    if (channel.last?.equals(text)) return nextAt;
    channel.last = text;
    for (const [at, client] of [...channel.clients].entries()) {
      if (at % SENDS_AT_ONCE === SENDS_AT_ONCE - 1) await yieldToOthers();
      client.sendText(text);
    }
    return nextAt;
  }

  /** Gives when to try again, unless the thing is not there. */
  private fail(channel: Channel, error: unknown): number | undefined {
    if (!(error instanceof InputError)) {
      this.report(error);
      return Date.now() + RETRY_MS;
    }
    for (const client of channel.clients) {
      client.send({ type: 'error', id: channel.id, error: error.code, message: error.message });
      this.leave(client, channel);
    }
    return undefined;
  }
}
