/** A closed server takes new guests only with its entry code, or with a member's invite to a seat that is still open. */
import { clearSetting, readSetting, writeSetting } from '../db/settings.ts';
import type { Sql } from '../db/tables.ts';
import { apiError } from '../api-error.ts';
import { hashCode, newCode, sameSecret } from '../secrets.ts';

export async function isClosed(db: Sql): Promise<boolean> {
  return (await readSetting(db, 'entry-code-hash')) !== undefined;
}

/** Gives the new entry code. Any earlier one stops working. */
export async function closeServer(db: Sql): Promise<string> {
  const code = newCode();
  await writeSetting(db, 'entry-code-hash', hashCode(code));
  return code;
}

export function openServer(db: Sql): Promise<void> {
  return clearSetting(db, 'entry-code-hash');
}

async function opensSeat(db: Sql, invite: string): Promise<boolean> {
  if (!/^\w+$/.test(invite)) return false;
  const seat = await db
    .selectFrom('games')
    .innerJoin('seats', 'seats.game_id', 'games.id')
    .select('seat')
    .where((where) => where.and({ invite, status: 'waiting', kind: 'open' }))
    .executeTakeFirst();
  return seat !== undefined;
}

/** Throws unless someone who is not signed in, and brings this code or invite if any, may come in. */
export async function checkAdmission(db: Sql, invite = ''): Promise<void> {
  const codeHash = await readSetting(db, 'entry-code-hash');
  if (codeHash === undefined || sameSecret(codeHash, hashCode(invite)) || (await opensSeat(db, invite))) return;
  throw apiError(
    'server-closed',
    'this server is closed to strangers: sign in, or ask for an invite or its entry code',
  );
}
