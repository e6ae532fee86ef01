/** A user's synced records as a whole: exporting them, and moving a guest's into an account. */
import { sql } from 'kysely';
import { LIMITS, SYNC_RIVAL_MARK } from '../../online/limits.ts';
import { apiError } from '../api-error.ts';
import type { Transaction } from '../db/database.ts';
import type { Sql } from '../db/tables.ts';
import { commitAccount, guestsOf, lockAccount, readAccount } from './accounts.ts';
import { readPage } from './exchange.ts';

function asJson(data: string): string {
  try {
    JSON.parse(data);
    return data;
  } catch {
    return JSON.stringify(data);
  }
}

/** The JSON of each record. One that changes meanwhile comes again, rather than not at all. */
export async function* exportRecords(db: Sql, user: string): AsyncGenerator<string> {
  const end = Number.MAX_SAFE_INTEGER;
  for (let after = 0; after < end;) {
    const { records, reached } = await readPage(db, user, after, end);
    for (const { collection, id, data } of records) {
      if (data !== null) yield `${JSON.stringify({ collection, id }).slice(0, -1)},"data":${asJson(data)}}`;
    }
    after = reached;
  }
}

/** A merge may take an account past its quota, but not further, or guests could grow it without end. */
export async function checkRoomForGuest(db: Sql, guest: string, user: string): Promise<void> {
  const [from, to] = [await readAccount(db, guest), await readAccount(db, user)];
  if (from.records === 0 || (to.bytes <= LIMITS.syncBytes && to.records <= LIMITS.syncRecords)) return;
  const remedy = "delete some of its games or analyses first, or sign in without the guest's games";
  throw apiError('over-quota', `that account has no room for more: ${remedy}`);
}

/** Where both have a record, the guest's comes as a rival under a marked id, for a device to merge. */
export async function mergeSyncedRecords(transaction: Transaction, guest: string, user: string): Promise<void> {
  const { db } = transaction;
  const [from, to] = [await lockAccount(transaction, guest), await lockAccount(transaction, user)];
  await sql`insert into sync_records (user_id, collection, id, revision, bytes, clock, data)
    select ${user}, moved.collection,
      case when own.id is null then moved.id else moved.id || ${SYNC_RIVAL_MARK + guest} end,
      moved.revision + ${to.revision}, moved.bytes, moved.clock, moved.data
    from sync_records as moved left join sync_records as own
      on own.user_id = ${user} and own.collection = moved.collection and own.id = moved.id
    where moved.user_id = ${guest} and moved.bytes > 0
    on conflict do nothing`.execute(db);
  const { rows } = await sql<{ bytes: number; records: number }>`select coalesce(sum(bytes), 0) as bytes,
    count(*) as records from sync_records where user_id = ${user} and bytes > 0`.execute(db);
  await commitAccount(transaction, {
    ...to,
    ...rows[0],
    revision: to.revision + from.revision + 1,
    guests: JSON.stringify([...guestsOf(to), ...guestsOf(from), guest].slice(-LIMITS.devices)),
  });
}
