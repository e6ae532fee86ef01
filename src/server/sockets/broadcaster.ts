/** Tells this instance's sockets of the changes that any instance makes. */
import { LIMITS, PULSE_MS } from '../../online/limits.ts';
import { InputError } from '../../rules/errors.ts';
import { liveSessions } from '../accounts/sessions.ts';
import { BackgroundJob } from '../background-job.ts';
import type { ChangeEvent } from '../db/database.ts';
import { chatOf } from '../games/chat.ts';
import type { Room, RoomHeader } from '../store/room.ts';
import type { RoomStore } from '../store/room-store.ts';
import { checkMayView, replyOf, roomToView, summaryOf } from '../games/views.ts';
import { cancelPush } from '../store/push-queue.ts';
import { apiError } from '../api-error.ts';
import type { Client, Identity } from './client.ts';

/** The sockets take their pulses in this many groups, so that a full server has no moment of doing them all. */
const PULSE_GROUPS = 100;
const CATCH_UP_MS = 1000;

class ClientsBy<K> extends Map<K, Set<Client>> {
  join(key: K, client: Client): void {
    this.set(key, (this.get(key) ?? new Set()).add(client));
  }

  leave(key: K, client: Client): void {
    if (this.get(key)?.delete(client) && this.get(key)?.size === 0) this.delete(key);
  }

  members(key: K): Client[] {
    return [...(this.get(key) ?? [])];
  }
}

const isPlayer = ({ seats }: RoomHeader, client: Client): boolean =>
  seats.some(({ kind, user }) => kind === 'person' && user === client.user);

export class Broadcaster {
  private readonly rooms: RoomStore;
  private readonly report: (error: unknown) => void;
  private readonly byGame = new ClientsBy<string>();
  private readonly byUser = new ClientsBy<string>();
  private readonly byPulse = new ClientsBy<number>();
  private readonly pulsing: NodeJS.Timeout;
  private readonly catchingUp: BackgroundJob;
  private arrivals = 0;
  private pulses = 0;
  private missedEvents = false;

  constructor(rooms: RoomStore, report: (error: unknown) => void) {
    this.rooms = rooms;
    this.report = report;
    this.pulsing = setInterval(() => this.pulse(), PULSE_MS / PULSE_GROUPS).unref();
    this.catchingUp = new BackgroundJob(CATCH_UP_MS, () => this.catchUp(), report);
  }

  add(client: Client): void {
    const group = this.arrivals++ % PULSE_GROUPS;
    this.byPulse.join(group, client);
    client.socket.on('close', () => {
      this.byPulse.leave(group, client);
      this.byUser.leave(client.user ?? '', client);
      for (const game of client.watches.keys()) this.unwatch(client, game);
    });
  }

  /** Says who is on the socket, and greets it. Past a user's limit the oldest socket, most likely a dead one, goes. */
  identify(client: Client, identity: Identity | undefined): void {
    if (!client.isOpen) return;
    this.byUser.leave(client.user ?? '', client);
    client.identity = identity;
    if (identity) {
      this.byUser.join(identity.user, client);
      for (const old of this.byUser.members(identity.user).slice(0, -LIMITS.socketsPerUser)) {
        this.byUser.leave(identity.user, old);
        old.closeWith('too-many-sockets', `you may have ${LIMITS.socketsPerUser} sockets open`);
      }
    }
    client.send({ type: 'hello', user: identity?.user ?? null, now: Date.now() });
  }

  async watch(client: Client, game: string, invite: string | undefined): Promise<void> {
    const limit = LIMITS.watchesPerSocket;
    if (client.watches.size >= limit && !client.watches.has(game)) {
      throw apiError('too-many-watches', `a socket may watch ${limit} games`, { limit });
    }
    this.unwatch(client, game);
    await roomToView(this.rooms, game, client.user, invite);
    if (!client.isOpen) return;
    client.watches.set(game, { invite, version: 0, chatting: false });
    this.byGame.join(game, client);
    // Read once more, since a change before the socket was listed would be told to nobody.
    await this.show(await this.rooms.read(game), [client]);
  }

  unwatch(client: Client, game: string): void {
    client.watches.delete(game);
    this.byGame.leave(game, client);
  }

  onEvent(event: ChangeEvent): void {
    this.follow(event).catch((error: unknown) => {
      // A game can be deleted between an event and the reading of it.
      if (error instanceof InputError) return;
      this.missedEvents = true;
      this.report(error);
    });
  }

  visibleUsers(): string[] {
    return [...this.byUser].flatMap(([user, clients]) => ([...clients].some(({ visible }) => visible) ? user : []));
  }

  stop(): Promise<void> {
    clearInterval(this.pulsing);
    return this.catchingUp.stop();
  }

  private async follow(event: ChangeEvent): Promise<void> {
    if (event.kind === 'game') await this.broadcastGame(event);
    else if (event.kind === 'chat') await this.broadcastChat(event.game, event.number);
    else if (event.kind === 'seen') await this.broadcastSummary(event.game, event.users);
    else if (event.kind === 'signed-out') await this.checkSessions(this.byUser.members(event.user));
    else if (event.kind === 'sync') for (const client of this.byUser.members(event.user)) client.send({ type: 'sync' });
    else if (event.kind === 'gap') {
      this.missedEvents = true;
      this.catchingUp.wake();
    }
  }

  private async broadcastGame({ game, version, users, alerted }: ChangeEvent & { kind: 'game' }): Promise<void> {
    if (!this.byGame.has(game) && !users.some((user) => this.byUser.has(user))) return;
    const room = this.rooms.reader.cached(game, version) ?? (await this.rooms.read(game));
    for (const client of users.flatMap((user) => this.byUser.members(user))) {
      if (!client.watches.has(game)) client.send({ type: 'summary', game: summaryOf(room, client.user) });
    }
    await this.show(room, this.byGame.members(game));
    for (const user of alerted) {
      const looking = this.byUser.members(user).some((client) => client.visible && client.watches.has(game));
      if (looking) await this.rooms.database.write(({ db }) => cancelPush(db, room, user));
    }
  }

  private async broadcastSummary(game: string, users: readonly string[]): Promise<void> {
    const clients = users.flatMap((user) => this.byUser.members(user));
    if (clients.length === 0) return;
    const room = await this.rooms.read(game);
    for (const client of clients) client.send({ type: 'summary', game: summaryOf(room, client.user) });
  }

  private async show(room: Room, clients: readonly Client[]): Promise<void> {
    const newcomers: Client[] = [];
    for (const client of clients) {
      const watch = client.watches.get(room.id);
      if (!watch || watch.version > room.version) continue;
      try {
        checkMayView(room, client.user, watch.invite);
      } catch (error) {
        if (!(error instanceof InputError)) throw error;
        client.send({ type: 'error', game: room.id, error: error.code, message: error.message });
        this.unwatch(client, room.id);
        continue;
      }
      if (watch.version < room.version) client.send({ type: 'game', game: replyOf(room, client.user) });
      if (!watch.chatting && isPlayer(room, client)) newcomers.push(client);
      watch.version = room.version;
      watch.chatting = isPlayer(room, client);
    }
    await this.broadcastChat(room.id, 1, newcomers);
  }

  private async broadcastChat(game: string, from: number, clients = this.byGame.members(game)): Promise<void> {
    const isChatting = (client: Client): boolean => client.watches.get(game)?.chatting === true;
    for (const client of clients.filter(isChatting)) {
      const messages = await chatOf(this.rooms.database.db, game, client.user ?? '', from);
      if (isChatting(client) && (from === 1 || messages.length > 0)) client.send({ type: 'chat', game, messages });
    }
  }

  private async checkSessions(clients: readonly Client[]): Promise<void> {
    const hashes = clients.map(({ identity }) => identity?.tokenHash);
    const asked = hashes.filter((hash) => hash !== undefined);
    if (asked.length === 0) return;
    const live = await liveSessions(this.rooms.database.db, asked);
    for (const [index, hash] of hashes.entries()) {
      if (hash !== undefined && !live.has(hash))
        clients[index].closeWith('not-signed-in', 'this device was signed out');
    }
  }

  /** The sessions are checked too: with SQLite, no event comes when an operator's command ends one. */
  private pulse(): void {
    const clients = this.byPulse.members(this.pulses++ % PULSE_GROUPS);
    for (const client of clients) client.pulse();
    void this.checkSessions(clients).catch(this.report);
  }

  /** After the database has been away, every socket is brought up to date without having to reconnect. */
  private async catchUp(): Promise<void> {
    if (!this.missedEvents) return;
    this.missedEvents = false;
    try {
      for (const group of this.byPulse.keys()) await this.checkSessions(this.byPulse.members(group));
      for (const game of this.byGame.keys()) {
        if ((await this.rooms.reader.headers(this.rooms.database.db, [game])).length === 0) continue;
        await this.show(await this.rooms.read(game), this.byGame.members(game));
        await this.broadcastChat(game, 1);
      }
      for (const clients of this.byUser.values()) for (const client of clients) client.send({ type: 'refresh' });
    } catch (error) {
      this.missedEvents = true;
      throw error;
    }
  }
}
