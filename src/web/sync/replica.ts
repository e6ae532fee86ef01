/** One device's side of sync. Any number of tabs may run one at once, and any request or answer may be lost. */
import { LIMITS, SYNC_RIVAL_MARK } from '../../online/limits.ts';
import type { SyncAccount, SyncChange, SyncReply, SyncRequest, SyncUsage } from '../../online/sync.ts';
import type { RecordFormat } from '../storage/collection.ts';
import { nameOf, type RecordKey, type Records } from '../storage/records.ts';
import type { Change } from '../storage/storage.ts';
import { hasSeen } from './clock.ts';
import { receive } from './merge.ts';
import { bringBack, changeOwner, type Handover } from './owners.ts';
import { formatPayload } from './payload.ts';
import { type Entry, type Owner, type SyncState, SyncStore } from './sync-store.ts';

export interface SyncServer {
  readonly account: () => Promise<SyncAccount>;
  readonly exchange: (request: SyncRequest) => Promise<SyncReply>;
}

/** Why a record stays as it is on this device. */
export type Obstacle = 'over-quota' | 'too-large' | 'unreadable';

export interface ReplicaOptions {
  readonly records: Records;
  readonly formats: readonly RecordFormat<unknown>[];
  readonly server: SyncServer;
  /** Told of the records that sync has written, and of how many are second versions kept from a conflict. */
  readonly onChanges: (changes: readonly Change[], copies: number) => void;
}

const isSendable = (id: string): boolean =>
  id.length <= LIMITS.syncIdLength && !/[\p{Cs}\0]/u.test(id) && !id.includes(SYNC_RIVAL_MARK);

const hasShrunk = (usage: SyncUsage, before = usage): boolean =>
  usage.bytes < before.bytes || usage.records < before.records;

export class Replica {
  private readonly options: ReplicaOptions;
  /** The records that may have something to send, by the name of their key. */
  private readonly queue = new Map<string, RecordKey>();
  private readonly held = new Map<string, { key: RecordKey; obstacle: Obstacle }>();
  /** The device name under which every record was last looked at. Since then, `noteChange` has told of changes. */
  private surveyed?: string;
  private usage?: SyncUsage;

  constructor(options: ReplicaOptions) {
    this.options = { ...options, formats: options.formats.filter(({ merge }) => merge) };
  }

  /** One for each record that the last sync left behind. */
  get obstacles(): Obstacle[] {
    return Array.from(this.held.values(), ({ obstacle }) => obstacle);
  }

  /** Tells of a record that any tab has written, and says whether it is one that is synced. */
  noteChange({ collection, id }: Change): boolean {
    const isSynced = this.options.formats.some(({ name }) => name === collection);
    if (isSynced) this.enqueue([collection, id]);
    return isSynced;
  }

  /** Has the next sync look at every record again, and try those that were refused. */
  forget(): void {
    this.surveyed = undefined;
  }

  state(): Promise<SyncState | undefined> {
    return this.transact((store) => store.state());
  }

  /** Makes the device's records the user's. If they are someone else's, it takes a `handover`, or returns false. */
  async claim(user: Owner, handover?: Handover): Promise<boolean> {
    if ((await this.state())?.owner.id === user.id) return true;
    const { guests } = await this.options.server.account();
    return this.transact((store) => changeOwner(store, user, guests, handover));
  }

  /** Gives the owner what was put aside for an earlier one. */
  adopt(other: string): Promise<void> {
    return this.transact(async (store) => {
      const state = await store.state();
      if (state) await bringBack(store, state, [other]);
    });
  }

  /** Sends and fetches until nothing is left, for as long as the records are this user's. */
  async sync(user: Owner): Promise<void> {
    try {
      for (let more = false, done = false; !done;) {
        const round = await this.transact((store) => this.prepare(store, user, more));
        if (!round) return;
        const { state, changes } = round;
        const reply = await this.options.server.exchange({ user: user.id, cursor: state.cursor, changes });
        const applied = await this.transact((store) => this.apply(store, user, state, changes, reply));
        if (!applied) for (const { collection, id } of changes) this.enqueue([collection, id]);
        more = reply.more;
        done = applied && !more && !reply.reset && this.queue.size === 0;
      }
    } catch (error) {
      // What was under way is in the marks.
      this.forget();
      throw error;
    }
  }

  private enqueue(key: RecordKey): void {
    this.held.delete(nameOf(key));
    this.queue.set(nameOf(key), key);
  }

  private hold(key: RecordKey, obstacle: Obstacle): void {
    this.queue.delete(nameOf(key));
    this.held.set(nameOf(key), { key, obstacle });
  }

  /** The next request. Nothing is sent before all that the server has is merged in. */
  private async prepare(
    store: SyncStore,
    user: Owner,
    more: boolean,
  ): Promise<{ state: SyncState; changes: SyncChange[] } | undefined> {
    const state = await store.state();
    if (state?.owner.id !== user.id) return undefined;
    const changes: SyncChange[] = [];
    if (more || state.cursor === null) return { state, changes };
    if (this.surveyed !== state.device) {
      this.held.clear();
      for (const { key, settled } of await store.survey()) if (!settled) this.enqueue(key);
      this.surveyed = state.device;
    }
    let size = 0;
    for (const [name, key] of this.queue) {
      const { unread } = (await store.entry(key, state.device)).mark;
      if (unread) await receive(store, state.device, unread);
      const change = this.changeOf(store, await store.entry(key, state.device));
      size += change?.data?.length ?? 0;
      if (changes.length === LIMITS.syncPageRecords || (changes.length > 0 && size > LIMITS.syncPageBytes)) break;
      if (change) changes.push(change);
      this.queue.delete(name);
      store.marked.delete(name);
    }
    return { state, changes };
  }

  private changeOf(store: SyncStore, { record, mark }: Entry): SyncChange | undefined {
    const { key, clock, base, sent, unread } = mark;
    const [collection, id] = key;
    if (sent && !unread) return undefined;
    const data = record ? formatPayload(record) : null;
    if (unread || (record && !store.upgrade(key, record))) this.hold(key, 'unreadable');
    else if (data === null) return base > 0 || isSendable(id) ? { collection, id, clock, base, data } : undefined;
    else if (!isSendable(id)) this.hold(key, 'unreadable');
    else if (new TextEncoder().encode(data).length > LIMITS.syncRecordBytes) this.hold(key, 'too-large');
    else return { collection, id, clock, base, data };
    return undefined;
  }

  /** Takes in a reply, unless another tab has got further meanwhile: it is then as good as lost. */
  private async apply(
    store: SyncStore,
    owner: Owner,
    asked: SyncState,
    changes: readonly SyncChange[],
    { results, reset, records, cursor, more, usage }: SyncReply,
  ): Promise<boolean> {
    const state = await store.state();
    if (state?.device !== asked.device || state.cursor !== asked.cursor) return false;
    const { device } = state;
    if (reset) {
      // The server may have gone back to a backup, so nothing is known to be there until it is seen again.
      for (const mark of await store.marks()) await store.setMark({ ...mark, base: 0, sent: false, unread: undefined });
      this.forget();
    }
    for (const [at, result] of results.entries()) {
      const { collection, id, clock } = changes[at];
      if ('revision' in result) {
        const { mark } = await store.entry([collection, id], device);
        await store.setMark({ ...mark, base: result.revision, sent: hasSeen(clock, mark.clock) });
      } else if (result.refused !== 'stale') this.hold([collection, id], result.refused);
    }
    for (const record of records) await receive(store, device, record);
    const freed =
      hasShrunk(usage, this.usage) || results.some((result, at) => 'revision' in result && !changes[at].data);
    for (const { key, obstacle } of freed ? this.held.values() : []) if (obstacle === 'over-quota') this.enqueue(key);
    this.usage = usage;
    await store.setState({ ...state, owner, cursor, usage, syncedAt: more ? state.syncedAt : Date.now() });
    return true;
  }

  private async transact<T>(work: (store: SyncStore) => Promise<T>): Promise<T> {
    const { records, formats, onChanges } = this.options;
    const [result, { marked, changes, copies }] = await records.atomically(async (transaction) => {
      const store = new SyncStore(transaction, formats);
      return [await work(store), store] as const;
    });
    for (const [name, { key, sent, unread }] of marked) {
      if (sent && !unread) this.held.delete(name);
      else this.enqueue(key);
    }
    if (changes.length > 0) onChanges(changes, copies);
    return result;
  }
}
