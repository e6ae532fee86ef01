/**
 * One IndexedDB store holds the records of every collection. Each record carries the version of its own format, so a
 * feature can add or change a collection with no change to the database, and so with no wait for other tabs to close.
 */
import { type DBSchema, type IDBPDatabase, openDB } from 'idb';
import { observable } from '../lib/observable.ts';

export interface StoredRecord {
  readonly collection: string;
  readonly id: string;
  /** Of the collection's format. */
  readonly version: number;
  /** Different after every write. */
  readonly revision: string;
  /** Milliseconds since 1970. */
  readonly updated: number;
  readonly value: unknown;
}

export type RecordKey = [collection: string, id: string];

interface Schema extends DBSchema {
  records: { key: RecordKey; value: StoredRecord };
}

type Database = IDBPDatabase<Schema>;

const NAME = 'rackful';

/** Step N takes the database from version N to N + 1. Steps are only ever added. */
const MIGRATIONS: readonly ((database: Database) => void)[] = [
  (database) => database.createObjectStore('records', { keyPath: ['collection', 'id'] }),
];

/** `onClosed` is called when the browser, or a later release in another tab, takes the connection away. */
async function openDatabase(onClosed: () => void): Promise<Database> {
  const database = await openDB<Schema>(NAME, MIGRATIONS.length, {
    upgrade(upgrading, oldVersion) {
      for (const migrate of MIGRATIONS.slice(oldVersion)) migrate(upgrading);
    },
    blocking() {
      database.close();
      onClosed();
    },
    terminated: onClosed,
  });
  return database;
}

/** The keys of one collection: an array sorts after every string. */
export function keysOf(collection: string): IDBKeyRange {
  return IDBKeyRange.bound([collection], [collection, []]);
}

interface PendingWrite {
  readonly key: RecordKey;
  /** Missing for a removal. */
  readonly record?: StoredRecord;
  /** The revision in the database that this one follows, if the write was guarded. */
  readonly expectedRevision?: string;
}

export const nameOf = (key: RecordKey): string => JSON.stringify(key);

/**
 * The records of all collections. A write that the browser refuses stays pending in memory, where reads see it, and is
 * tried again after each write that succeeds.
 */
export class Records {
  private readonly pending = new Map<string, PendingWrite>();
  private readonly onState: (state: StorageState) => void;
  private connection?: Promise<Database>;
  private queue: Promise<unknown> = Promise.resolve();

  constructor(onState: (state: StorageState) => void) {
    this.onState = onState;
  }

  /** Whether closing the tab would lose anything. */
  get unsaved(): boolean {
    return this.pending.size > 0;
  }

  get(key: RecordKey): Promise<StoredRecord | undefined> {
    return this.enqueue(async () => {
      const pending = this.pending.get(nameOf(key));
      return pending ? pending.record : this.read((database) => database.get('records', key));
    });
  }

  /** The records of a collection, or of them all. */
  list(collection?: string): Promise<StoredRecord[]> {
    return this.enqueue(async () => {
      const stored = await this.read((database) => database.getAll('records', collection ? keysOf(collection) : null));
      const pending = [...this.pending.values()].filter(({ key }) => collection === undefined || key[0] === collection);
      return [
        ...(stored ?? []).filter((record) => !this.pending.has(nameOf([record.collection, record.id]))),
        ...pending.flatMap(({ record }) => record ?? []),
      ];
    });
  }

  /** How many records a collection has, without reading them. */
  count(collection: string): Promise<number> {
    if (this.unsaved) return this.list(collection).then(({ length }) => length);
    return this.enqueue(
      async () => (await this.read((database) => database.count('records', keysOf(collection)))) ?? 0,
    );
  }

  /** Writes or removes a record. Given `expectedRevision`, it does nothing and returns false if another revision is stored. */
  write(key: RecordKey, record: StoredRecord | undefined, expectedRevision?: string): Promise<boolean> {
    return this.enqueue(async () => {
      const name = nameOf(key);
      const earlier = this.pending.get(name);
      if (expectedRevision !== undefined && earlier?.record && earlier.record.revision !== expectedRevision)
        return false;
      const change = {
        key,
        record,
        expectedRevision: earlier && expectedRevision !== undefined ? earlier.expectedRevision : expectedRevision,
      };
      this.pending.set(name, change);
      const outcome = await this.store(change);
      if (outcome === 'stored') await this.flushPending();
      return outcome !== 'stale';
    });
  }

  /** Stores every record, or throws and stores none. */
  writeAll(records: readonly StoredRecord[]): Promise<void> {
    return this.enqueue(async () => {
      await this.transact(async (store) => {
        for (const record of records) await store.put(record);
      });
      for (const { collection, id } of records) this.pending.delete(nameOf([collection, id]));
    });
  }

  /**
   * Reads and writes as one step, which no other tab can come between, or throws and changes nothing. It refuses while
   * any write is held only in memory. `work` may wait for nothing but the store.
   */
  atomically<T>(work: (store: RecordStore) => Promise<T>): Promise<T> {
    return this.enqueue(async () => {
      if (this.unsaved) await this.flushPending();
      if (this.unsaved) throw new DOMException('some changes are not stored', 'QuotaExceededError');
      return this.transact(work);
    });
  }

  private async flushPending(): Promise<void> {
    for (const change of this.pending.values()) await this.store(change);
    if (this.pending.size === 0) this.onState('working');
  }

  private async store({ key, record, expectedRevision }: PendingWrite): Promise<'stored' | 'stale' | 'pending'> {
    try {
      const outcome = await this.transact(async (store) => {
        const current = expectedRevision === undefined ? undefined : await store.get(key);
        if (current && current.revision !== expectedRevision) return 'stale';
        await (record ? store.put(record) : store.delete(key));
        return 'stored';
      });
      this.pending.delete(nameOf(key));
      return outcome;
    } catch (error) {
      this.onState(isFull(error) ? 'full' : 'refused');
      return 'pending';
    }
  }

  private async transact<T>(work: (store: RecordStore) => Promise<T>): Promise<T> {
    const transaction = (await this.connect()).transaction('records', 'readwrite');
    const working = work(transaction.store).catch((error: unknown) => {
      // A request that fails aborts by itself, but one that throws before it starts does not.
      if (!transaction.error) transaction.abort();
      throw error;
    });
    const [result, done] = await Promise.allSettled([working, transaction.done]);
    if (result.status === 'rejected') throw transaction.error ?? result.reason;
    if (done.status === 'rejected') throw done.reason;
    return result.value;
  }

  private async read<T>(query: (database: Database) => Promise<T>): Promise<T | undefined> {
    try {
      return await query(await this.connect());
    } catch {
      this.onState('refused');
      return undefined;
    }
  }

  private connect(): Promise<Database> {
    const forget = (): void => (this.connection = undefined);
    return (this.connection ??= openDatabase(forget).catch((error: unknown) => {
      forget();
      throw error;
    }));
  }

  /** One operation at a time, so that a read sees every write that was asked for before it. */
  private enqueue<T>(operation: () => Promise<T>): Promise<T> {
    const result = this.queue.then(operation);
    this.queue = result.catch(() => undefined);
    return result;
  }
}

export interface RecordStore {
  count(keys: IDBKeyRange): Promise<number>;
  getAll(keys: IDBKeyRange): Promise<StoredRecord[]>;
  get(key: RecordKey): Promise<StoredRecord | undefined>;
  put(record: StoredRecord): Promise<unknown>;
  delete(keys: RecordKey | IDBKeyRange): Promise<void>;
}

export function isFull(error: unknown): boolean {
  return error instanceof Error && error.name === 'QuotaExceededError';
}

export type StorageState = 'working' | 'refused' | 'full';

export const storageState = observable<StorageState>('working');
