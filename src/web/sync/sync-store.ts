/**
 * The device's records and what sync knows of them, within one transaction. Pages write records with no thought of
 * sync: a change shows as a revision that differs from the one in the record's mark.
 */
import type { SyncRecord, SyncUsage } from '../../online/sync.ts';
import { newId, readValue, type RecordFormat } from '../storage/collection.ts';
import { keysOf, nameOf, type RecordKey, type RecordStore, type StoredRecord } from '../storage/records.ts';
import type { Change } from '../storage/storage.ts';
import { type Clock, tick } from './clock.ts';
import type { Content } from './payload.ts';

export interface Owner {
  readonly id: string;
  readonly name: string;
}

export interface SyncState {
  /** Whose the records are. It outlasts signing out. */
  readonly owner: Owner;
  /** Its name in clocks, which is new with each owner. */
  readonly device: string;
  readonly cursor: string | null;
  /** Earlier owners who have records put aside. */
  readonly others: readonly Owner[];
  readonly syncedAt?: number;
  readonly usage?: SyncUsage;
}

export interface Mark {
  readonly key: RecordKey;
  /** The local revision that the clock describes. A deleted record has none. */
  readonly revision?: string;
  readonly clock: Clock;
  /** The server's revision that has been merged in, or 0. */
  readonly base: number;
  /** Whether the server holds this very version. */
  readonly sent: boolean;
  /** The server's version, if this release cannot merge it. Neither side is touched until one can. */
  readonly unread?: SyncRecord;
}

export interface Entry {
  readonly record?: StoredRecord;
  readonly mark: Mark;
}

export const STATE = 'sync-state';
const MARKS = 'sync-marks';
/** Of all that sync notes on the device. */
const VERSION = 1;

const open = <T>(record: StoredRecord): T => readValue<T>({ name: record.collection, version: VERSION }, record);

export class SyncStore {
  /** The records that were written, to be announced once the transaction is over. */
  readonly changes: Change[] = [];
  /** The marks that were written, by the name of their key. */
  readonly marked = new Map<string, Mark>();
  /** How many conflicts ended with both versions kept. */
  copies = 0;
  private readonly store: RecordStore;
  private readonly formats: readonly RecordFormat<unknown>[];

  constructor(store: RecordStore, formats: readonly RecordFormat<unknown>[]) {
    this.store = store;
    this.formats = formats;
  }

  formatOf(collection: string): RecordFormat<unknown> | undefined {
    return this.formats.find(({ name }) => name === collection);
  }

  /** In today's format, or nothing if it is damaged or from a later release. */
  upgrade([collection, id]: RecordKey, content: Content): Content | undefined {
    const format = this.formatOf(collection);
    try {
      const record = { ...content, collection, id, revision: '' };
      return format && { version: format.version, updated: content.updated, value: readValue(format, record) };
    } catch {
      return undefined;
    }
  }

  /** Throws an input error if a later release has synced here. */
  async state(): Promise<SyncState | undefined> {
    const record = await this.store.get([STATE, 'state']);
    return record && open(record);
  }

  setState(state: SyncState): Promise<unknown> {
    return this.note([STATE, 'state'], state);
  }

  /** A record and its mark, which is first brought up to date with any change made on this device. */
  async entry(key: RecordKey, device: string): Promise<Entry> {
    const [record, noted] = await Promise.all([this.store.get(key), this.store.get([MARKS, nameOf(key)])]);
    const mark = noted ? open<Mark>(noted) : { key, clock: {}, base: 0, sent: true };
    if (mark.revision === record?.revision) return { record, mark };
    const changed = { ...mark, revision: record?.revision, clock: tick(mark.clock, device), sent: false };
    await this.setMark(changed);
    return { record, mark: changed };
  }

  marks(): Promise<Mark[]> {
    return this.notes(MARKS);
  }

  setMark(mark: Mark): Promise<unknown> {
    this.marked.set(nameOf(mark.key), mark);
    return this.note([MARKS, nameOf(mark.key)], mark);
  }

  clearMarks(): Promise<void> {
    this.marked.clear();
    return this.store.delete(keysOf(MARKS));
  }

  async hasRecords(): Promise<boolean> {
    for (const { name } of this.formats) if ((await this.store.count(keysOf(name))) > 0) return true;
    return false;
  }

  /** The key of every record that is synced or has a mark, and whether the server is known to hold it as it is. */
  async survey(): Promise<{ key: RecordKey; settled: boolean }[]> {
    const marks = new Map((await this.marks()).map((mark) => [nameOf(mark.key), mark]));
    const revisions = new Map<string, string>();
    for (const { name } of this.formats) {
      for (const { id, revision } of await this.store.getAll(keysOf(name))) revisions.set(nameOf([name, id]), revision);
    }
    return Array.from(new Set([...marks.keys(), ...revisions.keys()]), (name) => {
      const mark = marks.get(name);
      const settled = mark !== undefined && mark.sent && !mark.unread && mark.revision === revisions.get(name);
      return { key: JSON.parse(name) as RecordKey, settled };
    });
  }

  /** Writes or removes a record, and gives its new revision. */
  async write([collection, id]: RecordKey, content: Content | undefined): Promise<string | undefined> {
    const value = content && (this.formatOf(collection)?.onArrival?.(content.value) ?? content.value);
    const record = content && { ...content, collection, id, revision: newId(), value };
    await (record ? this.store.put(record) : this.store.delete([collection, id]));
    this.changes.push({ collection, id, revision: record?.revision });
    return record?.revision;
  }

  /** Stores something of sync's own. Backups leave out the collections whose names begin with `sync-`. */
  note([collection, id]: RecordKey, value: unknown): Promise<unknown> {
    return this.store.put({ collection, id, version: VERSION, revision: '', updated: Date.now(), value });
  }

  async notes<T>(collection: string): Promise<T[]> {
    return (await this.store.getAll(keysOf(collection))).map((record) => open<T>(record));
  }

  removeNote(key: RecordKey): Promise<void> {
    return this.store.delete(key);
  }
}
