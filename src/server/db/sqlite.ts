import { closeSync, mkdirSync, openSync } from 'node:fs';
import { dirname } from 'node:path';
import { setTimeout as delay } from 'node:timers/promises';
import type Sqlite from 'better-sqlite3';
import { Kysely, type SqliteDatabase, SqliteDialect, type SqliteStatement } from 'kysely';
import { LRUCache } from 'lru-cache';
import { fileError } from '../../node/files.ts';
import { InputError, printable } from '../../rules/errors.ts';
import {
  type Database,
  errorCode,
  type ChangeEvent,
  type OpenOptions,
  type Outage,
  TIMEOUT_MS,
  type Transaction,
} from './database.ts';
import type { Tables } from './tables.ts';

const RETRY_MS = 10;
/** With anything less than `full`, a power cut could take back a commit. macOS flushes only if told to in so many words. */
const SETTINGS = [
  'journal_mode = wal',
  'synchronous = full',
  'fullfsync = on',
  'foreign_keys = on',
  'secure_delete = on',
];

/** Version 13 comes prebuilt, so it installs where npm runs no scripts, but it crashes on Node 20. */
const IS_PREBUILT = Number.parseInt(process.versions.node, 10) >= 22;
const DRIVER = IS_PREBUILT ? 'better-sqlite3-v13' : 'better-sqlite3';
const HOW_TO_INSTALL = IS_PREBUILT
  ? 'install Rackful again without --omit=optional'
  : "it is compiled as it installs, so install python3, make and a C++ compiler and run 'npm install' in Rackful's folder, or use Node 22 or later";

/** The driver is native code and an optional dependency, so that the rest of Rackful installs without a compiler. */
async function loadDriver(): Promise<typeof Sqlite> {
  try {
    const { default: Driver } = (await import(DRIVER)) as { default: typeof Sqlite };
    new Driver(':memory:').close();
    return Driver;
  } catch {
    const remedy = `${HOW_TO_INSTALL}, or set DATABASE_URL to use PostgreSQL`;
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
    connection = new Driver(path, { readonly, timeout: TIMEOUT_MS });
    connection.pragma('schema_version');
    for (const setting of readonly ? [] : SETTINGS) connection.pragma(setting);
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

function outageOf(error: unknown): Outage | undefined {
  const code = errorCode(error);
  if (code.startsWith('SQLITE_BUSY')) return 'database-locked';
  if (code === 'SQLITE_FULL') return 'disk-full';
  return /^SQLITE_(IOERR|READONLY|CANTOPEN)/.test(code) ? 'database-unwritable' : undefined;
}

/** The driver waits for a lock by stopping the whole process, so a transaction takes the write lock at once or fails. */
function beginWithoutWaiting(connection: Sqlite.Database): SqliteStatement {
  const begin = connection.prepare('begin immediate');
  return {
    reader: false,
    all: () => [],
    iterate: () => [].values(),
    run() {
      connection.exec('pragma busy_timeout = 0');
      try {
        return begin.run();
      } finally {
        connection.exec(`pragma busy_timeout = ${TIMEOUT_MS}`);
      }
    },
  };
}

function withStatementCache(connection: Sqlite.Database): SqliteDatabase {
  const statements = new LRUCache<string, SqliteStatement>({
    max: 300,
    memoMethod: (text) => (text === 'begin' ? beginWithoutWaiting(connection) : connection.prepare(text)),
  });
  return {
    prepare: (text) => statements.memo(text),
    close: () => connection.close(),
    get inTransaction() {
      return connection.inTransaction;
    },
  };
}

export async function openSqlite(path: string, { readonly, timeoutMs = TIMEOUT_MS }: OpenOptions): Promise<Database> {
  const connection = await connectSqlite(path, { readonly });
  const db = new Kysely<Tables>({ dialect: new SqliteDialect({ database: withStatementCache(connection) }) });
  const listeners: ((event: ChangeEvent) => void)[] = [];

  /** Reads have the connection between one attempt and the next. */
  async function writeBy<T>(deadline: number, work: (transaction: Transaction) => Promise<T>): Promise<T> {
    for (;;) {
      const events: ChangeEvent[] = [];
      try {
        const result = await db
          .transaction()
          .execute((db) => work({ db, locking: (query) => query, publish: (event) => events.push(event) }));
        // The writer is answered first.
        if (events.length > 0)
          setImmediate(() => events.forEach((each) => listeners.forEach((onEvent) => onEvent(each))));
        return result;
      } catch (error) {
        if (outageOf(error) !== 'database-locked' || performance.now() >= deadline) throw error;
      }
      await delay(RETRY_MS);
    }
  }

  // Writes keep their order, and only the first in line tries the lock.
  let queue: Promise<unknown> = Promise.resolve();
  return {
    kind: 'sqlite',
    db,
    write(work) {
      const deadline = performance.now() + timeoutMs;
      const written = queue.then(() => writeBy(deadline, work));
      queue = written.catch(() => {});
      return written;
    },
    listen: (listener) => Promise.resolve(void listeners.push(listener)),
    outageOf,
    explain: (error) => unusableSqlite(error, path),
    async close() {
      listeners.length = 0;
      await queue;
      await db.destroy();
      connection.close();
    },
  };
}
