import { closeSync, mkdirSync, openSync } from 'node:fs';
import { dirname } from 'node:path';
import type Sqlite from 'better-sqlite3';
import { Kysely, type SqliteDatabase, SqliteDialect } from 'kysely';
import { LRUCache } from 'lru-cache';
import { fileError } from '../../node/files.ts';
import { InputError, printable } from '../../rules/errors.ts';
import { type Database, errorCode, type Notice } from './database.ts';
import type { Tables } from './tables.ts';

/** The driver is native code and an optional dependency, so that the rest of Rackful installs without a compiler. */
async function loadDriver(): Promise<typeof Sqlite> {
  try {
    const { default: Driver } = await import('better-sqlite3');
    new Driver(':memory:').close();
    return Driver;
  } catch {
    const remedy = "run 'npm install better-sqlite3@12' in Rackful's folder, or set DATABASE_URL to use PostgreSQL";
    throw new InputError('no-sqlite', `the embedded database needs better-sqlite3, which is not installed: ${remedy}`);
  }
}

/** Opens the file as it is. One that is made is for its owner's eyes only, since it holds the racks. */
export async function connectSqlite(path: string, { readonly = false } = {}): Promise<Sqlite.Database> {
  const Driver = await loadDriver();
  try {
    if (!readonly) mkdirSync(dirname(path), { recursive: true });
    closeSync(openSync(path, readonly ? 'r' : 'a', 0o600));
  } catch (error) {
    throw fileError(error, readonly ? 'read' : 'write', path);
  }
  let connection: Sqlite.Database | undefined;
  try {
    connection = new Driver(path, { readonly });
    connection.pragma('schema_version');
    if (!readonly) connection.pragma('journal_mode = wal');
    return connection;
  } catch (error) {
    connection?.close();
    throw unusableSqlite(error, path);
  }
}

export function unusableSqlite(error: unknown, path: string): unknown {
  if (!errorCode(error).startsWith('SQLITE_')) return error;
  return new InputError('bad-database', `cannot use ${printable(path)}: ${(error as Error).message}`, { path });
}

function withStatementCache(connection: Sqlite.Database): SqliteDatabase {
  const statements = new LRUCache<string, Sqlite.Statement>({
    max: 300,
    // Taking the write lock at once lets a transaction wait for an operator's command, where it would otherwise fail.
    memoMethod: (text) => connection.prepare(text === 'begin' ? 'begin immediate' : text),
  });
  return {
    prepare: (text) => statements.memo(text),
    close: () => connection.close(),
    get inTransaction() {
      return connection.inTransaction;
    },
  };
}

export async function openSqlite(path: string): Promise<Database> {
  const connection = await connectSqlite(path);
  // With anything less than `full`, a power cut could take back a commit. macOS flushes only if told to in so many words.
  for (const setting of ['synchronous = full', 'fullfsync = on', 'foreign_keys = on', 'secure_delete = on']) {
    connection.pragma(setting);
  }
  const db = new Kysely<Tables>({ dialect: new SqliteDialect({ database: withStatementCache(connection) }) });
  const listeners: ((notice: Notice) => void)[] = [];
  return {
    kind: 'sqlite',
    db,
    async write(work) {
      const notices: Notice[] = [];
      const result = await db
        .transaction()
        .execute((db) => work({ db, locking: (query) => query, announce: (notice) => notices.push(notice) }));
      // The writer is answered first.
      if (notices.length > 0) setImmediate(() => notices.forEach((each) => listeners.forEach((hear) => hear(each))));
      return result;
    },
    listen: (listener) => Promise.resolve(void listeners.push(listener)),
    isOutage: (error) => /^SQLITE_(BUSY|FULL|IOERR|READONLY|CANTOPEN)/.test(errorCode(error)),
    async close() {
      listeners.length = 0;
      await db.destroy();
      connection.close();
    },
  };
}
