/** A closed server takes new guests only with its entry code, or with a member's invite to a club or an open seat. */
import { clearSetting, writeSetting } from '../db/settings.ts';
import type { Sql } from '../db/tables.ts';
import { apiError } from '../api-error.ts';
import { hashCode, newCode, sameSecret } from '../secrets.ts';

/** The operator's code lasts until it is changed, and that of `serve --share` until the sharing ends. */
const CODES = ['entry-code-hash', 'share-code-hash'] as const;

async function codeHashes(db: Sql): Promise<string[]> {
  const rows = await db.selectFrom('settings').select('value').where('name', 'in', CODES).execute();
  return rows.map(({ value }) => value);
}

export const isClosed = async (db: Sql): Promise<boolean> => (await codeHashes(db)).length > 0;

/** Gives the new code. Any earlier one of its kind stops working. */
async function closeWith(db: Sql, setting: (typeof CODES)[number]): Promise<string> {
  const code = newCode();
  await writeSetting(db, setting, hashCode(code));
  return code;
}

export const closeServer = (db: Sql): Promise<string> => closeWith(db, 'entry-code-hash');
export const closeWhileShared = (db: Sql): Promise<string> => closeWith(db, 'share-code-hash');
export const endSharing = (db: Sql): Promise<void> => clearSetting(db, 'share-code-hash');

export async function openServer(db: Sql): Promise<void> {
  for (const setting of CODES) await clearSetting(db, setting);
}

async function isInvite(db: Sql, invite: string): Promise<boolean> {
  if (!/^\w+$/.test(invite)) return false;
  const seat = await db
    .selectFrom('games')
    .innerJoin('seats', 'seats.game_id', 'games.id')
    .select('seat')
    .where((where) => where.and({ invite, status: 'waiting', kind: 'open' }))
    .executeTakeFirst();
  return !!(seat ?? (await db.selectFrom('clubs').select('id').where('invite', '=', invite).executeTakeFirst()));
}

/** Throws unless someone who is not signed in, and brings this code or invite if any, may come in. */
export async function checkAdmission(db: Sql, invite = ''): Promise<void> {
  const hashes = await codeHashes(db);
  if (hashes.length === 0 || hashes.some((hash) => sameSecret(hash, hashCode(invite)))) return;
  if (await isInvite(db, invite)) return;
  throw apiError(
    'server-closed',
    'this server is closed to strangers: sign in, or ask for an invite or its entry code',
  );
}
