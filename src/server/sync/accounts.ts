/** A user's place in sync: their latest revision, what they use of the quota, and the cursors that are still good. */
import { sql } from 'kysely';
import { LIMITS } from '../../online/limits.ts';
import type { SyncAccount } from '../../online/sync.ts';
import type { Transaction } from '../db/database.ts';
import type { Sql, SyncAccountRow } from '../db/tables.ts';
import { newId } from '../secrets.ts';

const emptyAccount = (user: string): SyncAccountRow => ({
  user_id: user,
  revision: 0,
  token: '',
  bytes: 0,
  records: 0,
  guests: '[]',
});

export async function readAccount(db: Sql, user: string): Promise<SyncAccountRow> {
  const account = await db.selectFrom('sync_accounts').selectAll().where('user_id', '=', user).executeTakeFirst();
  return account ?? emptyAccount(user);
}

export const guestsOf = ({ guests }: SyncAccountRow): string[] => JSON.parse(guests) as string[];

/** One user's writers take turns, so revisions are committed in order and a reader skips none. */
export async function lockAccount(transaction: Transaction, user: string): Promise<SyncAccountRow> {
  const { db } = transaction;
  await db
    .insertInto('sync_accounts')
    .values(emptyAccount(user))
    .onConflict((conflict) => conflict.doNothing())
    .execute();
  const account = db.selectFrom('sync_accounts').selectAll().where('user_id', '=', user);
  return transaction.locking(account).executeTakeFirstOrThrow();
}

/**
 * Saves an account whose revision has grown. The random token tells this revision from one of the same number that was
 * lost when the database was put back to an earlier state. A deletion is forgotten with the last cursor that needs it.
 */
export async function commitAccount(transaction: Transaction, changed: SyncAccountRow): Promise<void> {
  const { db } = transaction;
  const { user_id, ...account } = { ...changed, token: newId() };
  const { revision, token } = account;
  await db.updateTable('sync_accounts').set(account).where('user_id', '=', user_id).execute();
  await db.insertInto('sync_commits').values({ user_id, revision, token }).execute();
  const oldest = revision - LIMITS.syncHistory;
  if (oldest > 0) {
    await sql`delete from sync_commits where user_id = ${user_id} and revision < ${oldest}`.execute(db);
    await sql`delete from sync_records where user_id = ${user_id} and revision < ${oldest} and bytes = 0`.execute(db);
  }
  transaction.publish({ kind: 'sync', user: user_id });
}

export const formatCursor = (after: number, { revision, token }: SyncAccountRow): string =>
  `${after}.${revision}.${token}`;

/** The revision that a device has read up to, unless it has seen a state that this database does not remember. */
export async function readCursor(db: Sql, user_id: string, cursor: string | null): Promise<number | undefined> {
  const parts = /^(\d{1,15})\.(\d{1,15})\.(\w*)$/.exec(cursor ?? '');
  if (!parts) return undefined;
  const [after, revision, token] = [Number(parts[1]), Number(parts[2]), parts[3]];
  if (after > revision) return undefined;
  if (revision === 0) return 0;
  const commit = db.selectFrom('sync_commits').select('revision');
  return (await commit.where((where) => where.and({ user_id, revision, token })).executeTakeFirst()) && after;
}

export async function describeAccount(db: Sql, user: string): Promise<SyncAccount> {
  const account = await readAccount(db, user);
  return { guests: guestsOf(account), usage: { bytes: account.bytes, records: account.records } };
}
