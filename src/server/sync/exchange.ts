/** One round of sync: a device's changes are stored, and it is given the others'. The devices do all the merging. */
import { LIMITS } from '../../online/limits.ts';
import type { SyncChange, SyncRecord, SyncReply, SyncRequest, SyncResult } from '../../online/sync.ts';
import type { Database, Transaction } from '../db/database.ts';
import type { Sql, SyncAccountRow } from '../db/tables.ts';
import { commitAccount, formatCursor, lockAccount, readAccount, readCursor } from './accounts.ts';

/** Stores a change, and counts it in `account`. Past the quota, whatever takes no more room is still stored. */
async function storeChange(db: Sql, account: SyncAccountRow, change: SyncChange): Promise<SyncResult> {
  const { collection, id, data, base } = change;
  const key = { user_id: account.user_id, collection, id };
  const stored = await db
    .selectFrom('sync_records')
    .select(['revision', 'bytes'])
    .where((where) => where.and(key))
    .executeTakeFirst();
  if (stored && stored.revision !== base) return { refused: 'stale' };
  if (!stored && data === null) return { revision: 0 };

  const bytes = data === null ? 0 : Buffer.byteLength(collection + id + data);
  if (bytes > LIMITS.syncRecordBytes) return { refused: 'too-large' };
  const addedBytes = bytes - (stored?.bytes ?? 0);
  const addedRecords = Math.sign(bytes) - Math.sign(stored?.bytes ?? 0);
  if (addedBytes > 0 && account.bytes + addedBytes > LIMITS.syncBytes) return { refused: 'over-quota' };
  if (addedRecords > 0 && account.records >= LIMITS.syncRecords) return { refused: 'over-quota' };

  account.bytes += addedBytes;
  account.records += addedRecords;
  const row = { revision: ++account.revision, bytes, clock: JSON.stringify(change.clock), data };
  await db
    .insertInto('sync_records')
    .values({ ...key, ...row })
    .onConflict((conflict) => conflict.columns(['user_id', 'collection', 'id']).doUpdateSet(row))
    .execute();
  return { revision: row.revision };
}

async function storeChanges(transaction: Transaction, { user, changes }: SyncRequest): Promise<SyncResult[]> {
  const before = await lockAccount(transaction, user);
  const account = { ...before };
  const results: SyncResult[] = [];
  for (const change of changes) results.push(await storeChange(transaction.db, account, change));
  if (account.revision > before.revision) await commitAccount(transaction, account);
  return results;
}

/** The next records after a revision and up to `last`, and the revision that they reach. */
export async function readPage(
  db: Sql,
  user: string,
  after: number,
  last: number,
  omitted: ReadonlySet<number> = new Set(),
): Promise<{ records: SyncRecord[]; reached: number }> {
  const later = db.selectFrom('sync_records').where('user_id', '=', user).where('revision', '>', after);
  const sizes = await later
    .select(['revision', 'bytes'])
    .where('revision', '<=', last)
    .orderBy('revision')
    .limit(LIMITS.syncPageRecords + omitted.size + 1)
    .execute();
  const wanted: number[] = [];
  let [reached, total] = [last, 0];
  for (const { revision, bytes } of sizes.filter((size) => !omitted.has(size.revision))) {
    total += bytes;
    if (wanted.length === LIMITS.syncPageRecords || (wanted.length > 0 && total > LIMITS.syncPageBytes)) {
      reached = revision - 1;
      break;
    }
    wanted.push(revision);
  }
  if (wanted.length === 0) return { records: [], reached };
  const rows = await later
    .select(['collection', 'id', 'revision', 'clock', 'data'])
    .where('revision', 'in', wanted)
    .orderBy('revision')
    .execute();
  return { records: rows.map((row) => ({ ...row, clock: JSON.parse(row.clock) as SyncRecord['clock'] })), reached };
}

export async function exchange(database: Database, request: SyncRequest): Promise<SyncReply> {
  const { db } = database;
  const { user, cursor, changes } = request;
  const after = await readCursor(db, user, cursor);
  const reset = after === undefined;
  const results =
    reset || changes.length === 0
      ? changes.map((): SyncResult => ({ refused: 'stale' }))
      : await database.write((transaction) => storeChanges(transaction, request));
  const account = await readAccount(db, user);
  const own = new Set(results.flatMap((result) => ('revision' in result ? result.revision : [])));
  const { records, reached } = await readPage(db, user, after ?? 0, account.revision, own);
  return {
    results,
    reset,
    records,
    cursor: formatCursor(reached, account),
    more: reached < account.revision,
    usage: { bytes: account.bytes, records: account.records },
  };
}
