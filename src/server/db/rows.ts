import { sql } from 'kysely';
import { id as idSchema } from '../../online/accounts.ts';
import { quote } from '../../rules/errors.ts';
import { apiError } from '../api-error.ts';
import type { Transaction } from './database.ts';
import type { Sql, Tables } from './tables.ts';

const NAMES = {
  clubs: 'club',
  members: 'member',
  club_results: 'result',
  leagues: 'league',
  tournaments: 'tournament',
  broadcasts: 'broadcast',
  duplicates: 'room',
} as const;
type Table = keyof typeof NAMES;

/** The most rows in one statement, which keeps it within either database's limit on parameters. */
const BATCH = 1000;

export const couldBeId = (id: string): boolean => idSchema.safeParse(id).success;

async function select<T extends Table>(
  db: Sql,
  table: T,
  id: string,
  locking?: Transaction['locking'],
): Promise<Tables[T]> {
  const query = db
    .selectFrom(table as Table)
    .selectAll()
    .where(sql.ref('id'), '=', id);
  const row = couldBeId(id) && (await (locking?.(query) ?? query).executeTakeFirst());
  if (row) return row as Tables[T];
  throw apiError('no-such-event', `there is no ${NAMES[table]} ${quote(id)}`);
}

/** The row with an id that someone has asked for. */
export const readRow = <T extends Table>(db: Sql, table: T, id: string): Promise<Tables[T]> => select(db, table, id);

/** The same, safe from other writers until the transaction ends. */
export const lockRow = <T extends Table>(transaction: Transaction, table: T, id: string): Promise<Tables[T]> =>
  select(transaction.db, table, id, (query) => transaction.locking(query));

export function* inBatches<T>(items: readonly T[]): Generator<T[]> {
  for (let start = 0; start < items.length; start += BATCH) yield items.slice(start, start + BATCH);
}

/** Throws if there are `limit` rows with this value already. */
export async function checkRoomFor<T extends keyof Tables>(
  db: Sql,
  table: T,
  [column, value]: readonly [keyof Tables[T] & string, string],
  limit: number,
  adding = 1,
): Promise<void> {
  const query = sql<{
    count: number;
  }>`select count(*) as count from ${sql.table(table)} where ${sql.ref(column)} = ${value}`;
  if ((await query.execute(db)).rows[0].count + adding <= limit) return;
  throw apiError('limit-reached', `there can be no more than ${limit} ${table.replace('_', ' ')} here`, { limit });
}
