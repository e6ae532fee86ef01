/** Games that someone enters as they are played, for anyone with the address to follow. The server applies the delay. */
import type { Broadcast, BroadcastSummary } from '../../online/broadcasts.ts';
import { LIMITS } from '../../online/limits.ts';
import type { BodyOf } from '../../online/routes.ts';
import type { Game } from '../../rules/game.ts';
import { restoreGame } from '../../rules/stored-game.ts';
import { touchClub } from '../accounts/memberships.ts';
import { apiError } from '../api-error.ts';
import { asDirector } from '../clubs/members.ts';
import type { Transaction } from '../db/database.ts';
import { checkRoomFor, lockRow, readRow } from '../db/rows.ts';
import type { Sql, Tables } from '../db/tables.ts';
import { idFor } from '../secrets.ts';

/** The most versions of a game that a delay holds back. Past that, a new one replaces the one before it. */
const MOST_HELD = 200;

type Row = Tables['broadcasts'];

const summaryOf = (row: Row): BroadcastSummary => ({
  id: row.id,
  title: row.title,
  delayMs: row.delay_ms,
  club: row.club_id,
  createdAt: row.created_at,
});

function checkOwner(row: Row, user: string): Row {
  if (row.user_id === user) return row;
  throw apiError('not-the-host', 'only whoever started this can do that');
}

/** The oldest first. */
const versionsOf = (db: Sql, id: string): Promise<{ number: number; at: number }[]> =>
  db.selectFrom('broadcast_games').select(['number', 'at']).where('broadcast_id', '=', id).orderBy('number').execute();

/** The broadcast as its watchers see it, or with no delay as its `owner` does, and when that next changes by itself. */
export async function showBroadcast(
  db: Sql,
  id: string,
  owner?: string,
): Promise<{ broadcast: Broadcast; nextAt?: number }> {
  const row = await readRow(db, 'broadcasts', id);
  const until = owner !== undefined && checkOwner(row, owner) ? Number.MAX_SAFE_INTEGER : Date.now() - row.delay_ms;
  const versions = db.selectFrom('broadcast_games').where('broadcast_id', '=', id).limit(1);
  const shown = await versions
    .select(['number', 'game'])
    .where('at', '<=', until)
    .orderBy('number', 'desc')
    .executeTakeFirst();
  const held = await versions
    .select('at')
    .where('number', '>', shown?.number ?? 0)
    .orderBy('number')
    .executeTakeFirst();
  return {
    broadcast: { ...summaryOf(row), number: shown?.number ?? 0, game: shown ? (JSON.parse(shown.game) as Game) : null },
    nextAt: held && held.at + row.delay_ms,
  };
}

export async function broadcastsOf(db: Sql, user: string): Promise<BroadcastSummary[]> {
  return (
    await db.selectFrom('broadcasts').selectAll().where('user_id', '=', user).orderBy('created_at', 'desc').execute()
  ).map(summaryOf);
}

async function announce(transaction: Transaction, row: Row): Promise<BroadcastSummary> {
  transaction.publish({ kind: 'feed', feed: 'broadcast', id: row.id });
  if (row.club_id !== null) await touchClub(transaction, row.club_id);
  return summaryOf(row);
}

export async function createBroadcast(
  transaction: Transaction,
  user_id: string,
  body: BodyOf<'createBroadcast'>,
): Promise<BroadcastSummary> {
  const { db } = transaction;
  const { title, delayMs: delay_ms = 0, club: club_id = null } = body;
  if (club_id !== null) await asDirector(db, club_id, user_id);
  await checkRoomFor(db, 'broadcasts', ['user_id', user_id], LIMITS.eventsPerUser);
  const row = { id: idFor(user_id, body.key), user_id, club_id, title, delay_ms, created_at: Date.now() };
  await db
    .insertInto('broadcasts')
    .values(row)
    .onConflict((conflict) => conflict.doNothing())
    .execute();
  return announce(transaction, row);
}

export async function changeBroadcast(
  transaction: Transaction,
  id: string,
  user: string,
  change: BodyOf<'changeBroadcast'>,
): Promise<BroadcastSummary> {
  const before = checkOwner(await lockRow(transaction, 'broadcasts', id), user);
  const after = { title: change.title ?? before.title, delay_ms: change.delayMs ?? before.delay_ms };
  await transaction.db.updateTable('broadcasts').set(after).where('id', '=', id).execute();
  return announce(transaction, { ...before, ...after });
}

export async function deleteBroadcast(transaction: Transaction, id: string, user: string): Promise<void> {
  await announce(transaction, checkOwner(await lockRow(transaction, 'broadcasts', id), user));
  await transaction.db.deleteFrom('broadcasts').where('id', '=', id).execute();
}

/** Gives the highest number so far. */
export async function publishGame(
  transaction: Transaction,
  id: string,
  user: string,
  { number, game }: BodyOf<'publishGame'>,
): Promise<number> {
  const { db } = transaction;
  const { delay_ms } = checkOwner(await lockRow(transaction, 'broadcasts', id), user);
  const versions = await versionsOf(db, id);
  const latest = versions.at(-1)?.number ?? 0;
  if (number <= latest) return latest;
  const at = Date.now();
  await db
    .insertInto('broadcast_games')
    .values({ broadcast_id: id, number, game: JSON.stringify(restoreGame(game)), at })
    .execute();
  const shown = [...versions, { number, at }].findLast((version) => version.at <= at - delay_ms)?.number ?? 0;
  await db
    .deleteFrom('broadcast_games')
    .where('broadcast_id', '=', id)
    .where((where) => where('number', '<', shown).or('number', '=', versions.length > MOST_HELD ? latest : 0))
    .execute();
  transaction.publish({ kind: 'feed', feed: 'broadcast', id });
  return number;
}
