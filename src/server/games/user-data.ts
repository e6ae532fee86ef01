/** A user's data as a whole: exporting it, deleting it, or moving a guest's into an account. */
import { sql } from 'kysely';
import { LIMITS } from '../../online/limits.ts';
import { gameState } from '../../rules/game-state.ts';
import type { Transaction } from '../db/database.ts';
import type { Sql, UserRow } from '../db/tables.ts';
import { chatOf } from './chat.ts';
import { finishedIds, unfinishedIds } from './lists.ts';
import { isUnfinished, type Room, seatOf } from '../store/room.ts';
import type { RoomStore } from '../store/room-store.ts';
import { vacate } from './seating.ts';
import { expire, withMove } from './turns.ts';
import { gcgOf, replyOf } from './views.ts';
import { contactsOf, mergeContacts } from '../accounts/contacts.ts';
import { eraseMemberships, exportMemberships, mergeMemberships } from '../accounts/memberships.ts';
import { mergeRecords, opponentsOf } from '../accounts/records.ts';
import { userReply } from '../accounts/users.ts';
import { checkRoomForGuest, exportRecords, mergeSyncedRecords } from '../sync/user-records.ts';

async function* gameIds(db: Sql, user: string): AsyncGenerator<string> {
  const unfinished = new Set(await unfinishedIds(db, user));
  yield* unfinished;
  let after: string | undefined;
  do {
    const { ids, next } = await finishedIds(db, user, { after, limit: LIMITS.pageSize });
    yield* ids.filter((id) => !unfinished.has(id));
    after = next ?? undefined;
  } while (after);
}

/** The export's JSON, a game at a time, so that it is read no faster than it is taken. */
export async function* exportUser(rooms: RoomStore, user: UserRow): AsyncGenerator<string> {
  const { db } = rooms.database;
  const opponents = await opponentsOf(db, user.id, Number.MAX_SAFE_INTEGER);
  const contacts = await contactsOf(db, user.id, new Set());
  const head = {
    format: 'rackful-user',
    version: 1,
    user: userReply(user),
    opponents,
    contacts,
    ...(await exportMemberships(db, user.id)),
  };
  yield `${JSON.stringify(head).slice(0, -1)},"synced":[`;
  let separator = '\n';
  for await (const record of exportRecords(db, user.id)) {
    yield separator + record;
    separator = ',\n';
  }
  yield '\n],"games":[';
  separator = '\n';
  for await (const id of gameIds(db, user.id)) {
    const room = await rooms.read(id);
    const seated = room.seats.some((occupant) => occupant.user === user.id && occupant.kind === 'person');
    const chat = seated ? await chatOf(db, id, user.id) : [];
    yield separator + JSON.stringify({ ...replyOf(room, user.id), gcg: gcgOf(room, user.id), chat });
    separator = ',\n';
  }
  yield '\n]}\n';
}

async function abandon(rooms: RoomStore, room: Room, seat: number, db: Sql): Promise<Room> {
  if (room.status === 'waiting') return vacate(room, seat, db);
  const now = Date.now();
  const timed = expire(room, now);
  const isOut = timed.status === 'over' || gameState(timed.game).forfeited.includes(seat);
  return isOut ? timed : withMove(rooms, timed, seat, 'resign', now);
}

/** Gives each of the user's seats in an unfinished game to the successor, or failing that gives it up. */
async function leaveGames(rooms: RoomStore, user: string, successor?: UserRow): Promise<void> {
  for (const id of await unfinishedIds(rooms.database.db, user)) {
    await rooms.change(id, user, (room, { db }) => {
      const seat = seatOf(room, user);
      if (seat === undefined || !isUnfinished(room)) return room;
      if (!successor) return abandon(rooms, room, seat, db);
      if (seatOf(room, successor.id) !== undefined) return abandon(rooms, { ...room, rated: false }, seat, db);
      return {
        ...room,
        seats: room.seats.with(seat, { ...room.seats[seat], user: successor.id, name: successor.name }),
      };
    });
  }
}

/** The other players keep their games, with a nameless seat. A game with no person left in it goes. */
async function erase(transaction: Transaction, user: string): Promise<void> {
  const { db } = transaction;
  await sql`delete from chat
    where (game_id, seat) in (select game_id, seat from seats where user_id = ${user})`.execute(db);
  await sql`delete from games where id in (select game_id from seats where user_id = ${user})
    and not exists (select 1 from seats where game_id = games.id and user_id <> ${user})`.execute(db);
  await db.updateTable('seats').set({ rated: null }).where('user_id', '=', user).execute();
  await eraseMemberships(transaction, user);
  await db.deleteFrom('users').where('id', '=', user).execute();
  transaction.publish({ kind: 'signed-out', user });
}

export async function deleteUser(rooms: RoomStore, user: string): Promise<void> {
  await leaveGames(rooms, user);
  await rooms.database.write((transaction) => erase(transaction, user));
}

/** The account takes the guest's games and records, but not the rating. A game between the two becomes unrated, and the guest resigns. */
export async function mergeGuest(rooms: RoomStore, guest: string, account: UserRow): Promise<void> {
  await checkRoomForGuest(rooms.database.db, guest, account.id);
  await leaveGames(rooms, guest, account);
  await rooms.database.write(async (transaction) => {
    await sql`update seats set user_id = ${account.id} where user_id = ${guest} and not exists
      (select 1 from seats as own where own.game_id = seats.game_id and own.user_id = ${account.id})`.execute(
      transaction.db,
    );
    await mergeRecords(transaction.db, guest, account.id);
    await mergeContacts(transaction.db, guest, account.id);
    await mergeMemberships(transaction.db, guest, account.id);
    await mergeSyncedRecords(transaction, guest, account.id);
    await erase(transaction, guest);
  });
}
