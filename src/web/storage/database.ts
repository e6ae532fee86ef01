/**
 * One IndexedDB store holds the records of every collection. Each record carries the version of its own format, so a
 * feature can add or change a collection with no change to the database, and so with no wait for other tabs to close.
 */
import { type DBSchema, type IDBPDatabase, openDB } from 'idb';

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

export type Database = IDBPDatabase<Schema>;

const NAME = 'rackful';

/** Step N takes the database from version N to N + 1. Steps are only ever added. */
const MIGRATIONS: readonly ((database: Database) => void)[] = [
  (database) => database.createObjectStore('records', { keyPath: ['collection', 'id'] }),
];

/** `onClosed` hears when the browser, or a later release in another tab, takes the connection away. */
export async function openDatabase(onClosed: () => void): Promise<Database> {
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
