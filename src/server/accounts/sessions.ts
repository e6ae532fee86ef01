/** A session is one device's token. Only the token's hash is kept. */
import { LIMITS } from '../../online/limits.ts';
import type { Transaction } from '../db/database.ts';
import type { Sql, UserRow } from '../db/tables.ts';
import { newToken, sha256 } from '../secrets.ts';

export interface Session {
  readonly tokenHash: string;
  readonly user: UserRow;
}

export async function findSession(db: Sql, token: string): Promise<Session | undefined> {
  const tokenHash = sha256(token);
  const user = await db
    .selectFrom('sessions')
    .innerJoin('users', 'users.id', 'sessions.user_id')
    .selectAll('users')
    .where('token_hash', '=', tokenHash)
    .executeTakeFirst();
  return user && { tokenHash, user };
}

/** Those of these sessions that have not ended. */
export async function liveSessions(db: Sql, tokenHashes: readonly string[]): Promise<Set<string>> {
  const rows = await db.selectFrom('sessions').select('token_hash').where('token_hash', 'in', tokenHashes).execute();
  return new Set(rows.map((row) => row.token_hash));
}

/** Gives the new token. Past the limit of devices, the oldest is signed out. */
export async function startSession({ db }: Transaction, user: string): Promise<string> {
  const token = newToken();
  const newest = db
    .selectFrom('sessions')
    .select('token_hash')
    .where('user_id', '=', user)
    .orderBy('created_at', 'desc')
    .limit(LIMITS.devices - 1);
  await db.deleteFrom('sessions').where('user_id', '=', user).where('token_hash', 'not in', newest).execute();
  await db
    .insertInto('sessions')
    .values({ token_hash: sha256(token), user_id: user, created_at: Date.now() })
    .execute();
  return token;
}

export async function endSession(transaction: Transaction, { tokenHash, user }: Session): Promise<void> {
  await transaction.db.deleteFrom('sessions').where('token_hash', '=', tokenHash).execute();
  transaction.publish({ kind: 'signed-out', user: user.id });
}

/** A pairing code goes too, or a device that is signed out could let itself in again. */
export async function endOtherSessions(transaction: Transaction, user: string, keptHash = ''): Promise<void> {
  await transaction.db.deleteFrom('sessions').where('user_id', '=', user).where('token_hash', '!=', keptHash).execute();
  await transaction.db.deleteFrom('pairings').where('user_id', '=', user).execute();
  transaction.publish({ kind: 'signed-out', user });
}
