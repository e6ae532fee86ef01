import { homePath } from '../../node/files.ts';
import type { Database, OpenOptions } from './database.ts';
import { isUpToDate, migrate } from './migrations.ts';

/** A migration or an operator's command may go through every row, and nobody's request is waiting on it. */
const COMMAND_TIMEOUT_MS = 20_000;
const MIGRATION_TIMEOUT_MS = 600_000;

/** PostgreSQL at a URL, or else SQLite in a file. */
export type DatabaseLocation = { readonly url: string } | { readonly file: string };

export function configuredLocation(): DatabaseLocation {
  const url = process.env.DATABASE_URL?.trim();
  return url ? { url } : { file: homePath('server.db') };
}

/** The database as it is, whatever its version. */
export async function connect(location: DatabaseLocation, options: OpenOptions = {}): Promise<Database> {
  return 'url' in location
    ? (await import('./postgres.ts')).openPostgres(location.url, options)
    : (await import('./sqlite.ts')).openSqlite(location.file, options);
}

/** Closes the database after the work. A failure of the database comes out as an input error. */
export async function closingAfter<T>(database: Database, work: (database: Database) => Promise<T>): Promise<T> {
  try {
    return await work(database);
  } catch (error) {
    throw database.explain(error);
  } finally {
    await database.close();
  }
}

/** The database, made or brought up to date if need be. One that is up to date is only read. */
export async function openDatabase(location: DatabaseLocation, options?: OpenOptions): Promise<Database> {
  const database = await connect(location, options);
  try {
    if (await isUpToDate(database)) return database;
    // On SQLite the time is spent only in waiting for another program.
    const timeoutMs = 'url' in location ? MIGRATION_TIMEOUT_MS : undefined;
    await closingAfter(await connect(location, { timeoutMs }), migrate);
    return database;
  } catch (error) {
    await database.close();
    throw database.explain(error);
  }
}

export async function usingDatabase<T>(
  location: DatabaseLocation,
  work: (database: Database) => Promise<T>,
): Promise<T> {
  return closingAfter(await openDatabase(location, { timeoutMs: COMMAND_TIMEOUT_MS }), work);
}
