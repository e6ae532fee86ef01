/** A backup is a SQLite file, whichever database it came from. So restoring one is also the way to PostgreSQL. */
import { closeSync, existsSync, fsyncSync, mkdtempSync, openSync, renameSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { sql } from 'kysely';
import { fileError } from '../../node/files.ts';
import { InputError, printable } from '../../rules/errors.ts';
import { type DatabaseLocation, usingDatabase } from './open.ts';
import { connectSqlite, unusableSqlite } from './sqlite.ts';
import type { Sql, Tables } from './tables.ts';

/** Every table that is worth keeping, with its key, each after those that it refers to. */
const KEYS: {
  readonly [T in Exclude<keyof Tables, 'migrations' | 'presence'>]: readonly (keyof Tables[T] & string)[];
} = {
  settings: ['name'],
  users: ['id'],
  sessions: ['token_hash'],
  subscriptions: ['token_hash'],
  pairings: ['user_id'],
  records: ['user_id', 'opponent_id'],
  contacts: ['user_id', 'other_id'],
  sync_accounts: ['user_id'],
  sync_commits: ['user_id', 'revision'],
  sync_records: ['user_id', 'revision'],
  setups: ['id'],
  clubs: ['id'],
  members: ['id'],
  leagues: ['id'],
  league_players: ['league_id', 'member_id'],
  tournaments: ['id'],
  acts: ['tournament_id', 'number'],
  score_reports: ['tournament_id', 'pairing'],
  club_results: ['id'],
  broadcasts: ['id'],
  broadcast_games: ['broadcast_id', 'number'],
  duplicates: ['id'],
  duplicate_players: ['duplicate_id', 'user_id'],
  duplicate_plays: ['duplicate_id', 'round', 'user_id'],
  games: ['id'],
  seats: ['game_id', 'seat'],
  steps: ['game_id', 'number'],
  chat: ['game_id', 'number'],
  alerts: ['game_id', 'user_id'],
};
const BATCH = 1000;
/** One of these rows can be megabytes long. */
const SYNC_BATCH = 20;

export interface Contents {
  readonly users: number;
  readonly games: number;
}

async function contentsOf(db: Sql): Promise<Contents> {
  const { rows } = await sql<Contents>`select (select count(*) from users) as users,
    (select count(*) from games) as games`.execute(db);
  return rows[0];
}

async function copyRows(from: Sql, to: Sql): Promise<void> {
  for (const [table, key] of Object.entries(KEYS)) {
    const columns = sql.join(key.map((column) => sql.ref(column)));
    for (let after = sql``; ;) {
      const query = sql<Record<string, unknown>>`select * from ${sql.table(table)} ${after}
        order by ${columns} limit ${table === 'sync_records' ? SYNC_BATCH : BATCH}`;
      const { rows } = await query.execute(from);
      const last = rows.at(-1);
      if (!last) break;
      await to
        .insertInto(table as keyof Tables)
        .values(rows)
        .execute();
      after = sql`where (${columns}) > (${sql.join(key.map((column) => last[column]))})`;
    }
  }
}

/** Copies a SQLite database as of one moment, with what its write-ahead log holds, and changes nothing in it. */
async function snapshot(source: string, target: string): Promise<void> {
  const connection = await connectSqlite(source, { readonly: true });
  try {
    const tables = connection.prepare("select 1 from sqlite_schema where name in ('migrations', 'steps')").all();
    if (tables.length < 2) throw new InputError('bad-database', `${printable(source)} is not a Rackful database`);
    closeSync(openSync(target, 'w', 0o600));
    connection.prepare('vacuum into ?').run(target);
  } catch (error) {
    throw unusableSqlite(error, source);
  } finally {
    connection.close();
  }
}

/** Writes the database as of one moment, while the server runs. The file appears whole or not at all. */
export async function backUp(location: DatabaseLocation, path: string): Promise<Contents> {
  if (existsSync(path)) throw new InputError('file-exists', `${printable(path)} exists already: choose a new name`);
  let folder: string | undefined;
  try {
    folder = mkdtempSync(join(dirname(path), '.rackful-backup-'));
    const file = join(folder, 'backup.db');
    if ('file' in location) await snapshot(location.file, file);
    const contents = await usingDatabase({ file }, async (backup) => {
      if ('url' in location) {
        await usingDatabase(location, ({ db }) => {
          const moment = db.transaction().setIsolationLevel('repeatable read');
          return moment.execute((from) => backup.write((to) => copyRows(from, to.db)));
        });
      }
      return contentsOf(backup.db);
    });
    const written = openSync(file, 'r+');
    fsyncSync(written);
    closeSync(written);
    renameSync(file, path);
    return contents;
  } catch (error) {
    throw fileError(error, 'write', path);
  } finally {
    if (folder) rmSync(folder, { recursive: true, force: true });
  }
}

/** Fills an empty database from a backup or an embedded database, wholly or not at all. */
export async function restore(path: string, location: DatabaseLocation): Promise<Contents> {
  // An older backup has to be migrated, which is done to a copy.
  let folder: string | undefined;
  try {
    folder = mkdtempSync(join(tmpdir(), 'rackful-restore-'));
    const file = join(folder, 'source.db');
    await snapshot(path, file);
    const fill = async (from: Sql, to: Sql): Promise<Contents> => {
      const { users, games } = await contentsOf(to);
      if (users + games > 0) {
        const message = `the database already holds ${users} users and ${games} games: restore into an empty one`;
        throw new InputError('database-not-empty', message, { users, games });
      }
      for (const table of ['settings', 'setups'] as const) await to.deleteFrom(table).execute();
      await copyRows(from, to);
      return contentsOf(to);
    };
    return await usingDatabase({ file }, (source) =>
      usingDatabase(location, (target) => target.write(({ db }) => fill(source.db, db))),
    );
  } catch (error) {
    throw fileError(error, 'write', tmpdir());
  } finally {
    if (folder) rmSync(folder, { recursive: true, force: true });
  }
}
