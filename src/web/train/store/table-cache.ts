import { type DBSchema, type IDBPDatabase, openDB } from 'idb';
import type { TableCache } from '../../../study/search/playability.ts';

interface Schema extends DBSchema {
  tables: { key: string; value: Uint8Array };
}

/** A browser that will not store a table only has to play its games again. */
async function withDatabase<T>(work: (database: IDBPDatabase<Schema>) => Promise<T>): Promise<T | undefined> {
  let database: IDBPDatabase<Schema> | undefined;
  try {
    database = await openDB<Schema>('rackful-playability', 1, {
      upgrade: (fresh) => fresh.createObjectStore('tables'),
    });
    return await work(database);
  } catch {
    return undefined;
  } finally {
    database?.close();
  }
}

/** Tables of playability have a database of their own, which the Worker can reach and backups leave out. */
export const tableCache: TableCache = {
  read: (fingerprint) => withDatabase((database) => database.get('tables', fingerprint)),
  async write(fingerprint, bytes) {
    await withDatabase((database) => database.put('tables', bytes, fingerprint));
  },
};
