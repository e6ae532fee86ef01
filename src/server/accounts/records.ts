/** Each person's wins, losses and ties against each other, kept as totals so that no list has to count games. */
import { sql } from 'kysely';
import type { Opponent } from '../../online/accounts.ts';
import type { Sql, Tables } from '../db/tables.ts';
import { personOf, type Placing } from './ratings.ts';

type RecordRow = Tables['records'];

async function addRecords(db: Sql, rows: readonly RecordRow[]): Promise<void> {
  if (rows.length === 0) return;
  const sum = (column: keyof RecordRow) => sql<number>`records.${sql.ref(column)} + excluded.${sql.ref(column)}`;
  const later = sql<number>`case when excluded.last_played > records.last_played
    then excluded.last_played else records.last_played end`;
  // Two games that end together lock their rows in the same order.
  const keyOf = (row: RecordRow): string => `${row.user_id} ${row.opponent_id}`;
  await db
    .insertInto('records')
    .values(rows.toSorted((a, b) => (keyOf(a) < keyOf(b) ? -1 : 1)))
    .onConflict((conflict) =>
      conflict
        .columns(['user_id', 'opponent_id'])
        .doUpdateSet({ wins: sum('wins'), losses: sum('losses'), ties: sum('ties'), last_played: later }),
    )
    .execute();
}

/** People become each other's opponents when a game starts, and it is counted when it is `over`. */
export function recordGame(db: Sql, placings: readonly Placing[], over: boolean, now: number): Promise<void> {
  const rows = placings.flatMap((one) =>
    placings
      .filter((other) => other !== one)
      .map((other) => ({
        user_id: one.user,
        opponent_id: other.user,
        wins: Number(over && one.score > other.score),
        losses: Number(over && one.score < other.score),
        ties: Number(over && one.score === other.score),
        last_played: now,
      })),
  );
  return addRecords(db, rows);
}

/** Adds a guest's records to an account's. */
export async function mergeRecords(db: Sql, guest: string, account: string): Promise<void> {
  const rows = await db.selectFrom('records').selectAll().where('user_id', '=', guest).execute();
  for (const row of rows.filter(({ opponent_id }) => opponent_id !== account)) {
    const theirs = { ...row, user_id: row.opponent_id, opponent_id: account, wins: row.losses, losses: row.wins };
    await addRecords(db, [{ ...row, user_id: account }, theirs]);
  }
}

export async function havePlayed(db: Sql, user_id: string, opponent_id: string): Promise<boolean> {
  const record = db
    .selectFrom('records')
    .select('wins')
    .where((where) => where.and({ user_id, opponent_id }));
  return (await record.executeTakeFirst()) !== undefined;
}

export async function opponentsOf(db: Sql, user: string, limit: number): Promise<Opponent[]> {
  const rows = await db
    .selectFrom('records')
    .innerJoin('users', 'users.id', 'records.opponent_id')
    .selectAll()
    .where('user_id', '=', user)
    .orderBy('last_played', 'desc')
    .orderBy('name')
    .limit(limit)
    .execute();
  return rows.map((row) => {
    const { wins, losses, ties } = row;
    return { ...personOf(row), wins, losses, ties, lastPlayed: row.last_played };
  });
}
