/** The chat is the players' alone. Spectators can neither read it nor give help in it. */
import type { ChatMessage } from '../../online/games.ts';
import { LIMITS } from '../../online/limits.ts';
import type { BodyOf } from '../../online/routes.ts';
import { mutedBy, whoHaveMuted } from '../accounts/contacts.ts';
import type { Sql } from '../db/tables.ts';
import { apiError } from '../api-error.ts';
import { playerSeat, type Room } from '../store/room.ts';
import type { RoomStore } from '../store/room-store.ts';

const COLUMNS = ['number', 'seat', 'text', 'at'] as const;

/** The messages from number `from`, less those of anyone whom the reader has muted. */
export function chatOf(db: Sql, game: string, reader: string, from = 1): Promise<ChatMessage[]> {
  const muted = db.selectFrom('seats').select('seat').where('game_id', '=', game);
  return db
    .selectFrom('chat')
    .select(COLUMNS)
    .where('game_id', '=', game)
    .where('number', '>=', from)
    .where('seat', 'not in', muted.where('user_id', 'in', mutedBy(db, reader)))
    .orderBy('number')
    .execute();
}

export function say(rooms: RoomStore, id: string, user: string, { text, key }: BodyOf<'chat'>): Promise<ChatMessage> {
  return rooms.withLock(id, async (room, transaction) => {
    const { db } = transaction;
    const seat = playerSeat(room, user);
    if (key !== undefined) {
      const same = db.selectFrom('chat').where((where) => where.and({ game_id: id, seat, key }));
      const said = await same.select(COLUMNS).executeTakeFirst();
      if (said) return said;
    }
    const { chats: number } = await db
      .updateTable('games')
      .set((row) => ({ chats: row('chats', '+', 1) }))
      .where('id', '=', id)
      .returning('chats')
      .executeTakeFirstOrThrow();
    const limit = LIMITS.chatsPerGame;
    if (number > limit) throw apiError('too-many-chats', `a game's chat holds ${limit} messages`, { limit });
    const message = { number, seat, text, at: Date.now() };
    await db
      .insertInto('chat')
      .values({ ...message, game_id: id, key: key ?? null })
      .execute();
    const readers = await db
      .updateTable('seats')
      .set((row) => ({ unread: row('unread', '+', 1) }))
      .where((where) => where.and({ game_id: id, kind: 'person' }))
      .where('user_id', '!=', user)
      .where('user_id', 'not in', whoHaveMuted(db, user))
      .returning('user_id')
      .execute();
    transaction.publish({ kind: 'chat', game: id, number });
    transaction.publish({ kind: 'seen', game: id, users: readers.flatMap(({ user_id }) => user_id ?? []) });
    return message;
  });
}

/** It leaves the game's version alone, so the other players cannot tell that anything has been read. */
export function markSeen(rooms: RoomStore, id: string, user: string, seen: BodyOf<'markSeen'>): Promise<Room> {
  return rooms.withLock(id, async (room, transaction) => {
    const { db } = transaction;
    const seat = playerSeat(room, user);
    const before = room.seats[seat];
    const later = seen.chat === undefined ? undefined : await chatOf(db, id, user, seen.chat + 1);
    const unread = Math.min(before.unread ?? 0, later?.filter((message) => message.seat !== seat).length ?? Infinity);
    const unseen = before.unseen === true && !seen.result;
    if (unread === before.unread && unseen === before.unseen) return room;
    await db
      .updateTable('seats')
      .set({ unread, unseen: Number(unseen) })
      .where((where) => where.and({ game_id: id, seat }))
      .execute();
    transaction.publish({ kind: 'seen', game: id, users: [user] });
    return { ...room, seats: room.seats.with(seat, { ...before, unread, unseen }) };
  });
}
