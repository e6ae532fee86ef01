import { homePath } from '../../node/files.ts';
import { InputError, printable } from '../../rules/errors.ts';
import { type Database, errorCode } from './database.ts';
import { migrate } from './migrations.ts';

/** PostgreSQL at a URL, or else SQLite in a file. */
export type DatabasePlace = { readonly url: string } | { readonly file: string };

export function configuredPlace(): DatabasePlace {
  const url = process.env.DATABASE_URL?.trim();
  return url ? { url } : { file: homePath('server.db') };
}

export async function usingDatabase<T>(place: DatabasePlace, work: (database: Database) => Promise<T>): Promise<T> {
  const database = await openDatabase(place);
  try {
    return await work(database);
  } finally {
    await database.close();
  }
}

/** The database, made or brought up to date if need be. */
export async function openDatabase(place: DatabasePlace): Promise<Database> {
  const database =
    'url' in place
      ? await (await import('./postgres.ts')).openPostgres(place.url)
      : await (await import('./sqlite.ts')).openSqlite(place.file);
  try {
    await migrate(database);
    return database;
  } catch (error) {
    await database.close();
    if (error instanceof InputError || !errorCode(error)) throw error;
    const where = 'url' in place ? 'the database in DATABASE_URL' : place.file;
    throw new InputError('bad-database', printable(`cannot set up ${where}: ${(error as Error).message}`));
  }
}
