/** The chat is the players' alone. Spectators can neither read it nor give help in it. */
import type { ChatMessage } from '../../online/games.ts';
import { LIMITS } from '../../online/limits.ts';
import type { BodyOf } from '../../online/routes.ts';
import type { Sql } from '../db/tables.ts';
import { apiError } from '../api-error.ts';
import { playerSeat } from '../store/room.ts';
import type { RoomStore } from '../store/room-store.ts';

const COLUMNS = ['number', 'seat', 'text', 'at'] as const;

export function chatOf(db: Sql, game: string, from = 1): Promise<ChatMessage[]> {
  const messages = db.selectFrom('chat').select(COLUMNS).where('game_id', '=', game).where('number', '>=', from);
  return messages.orderBy('number').execute();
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
    transaction.publish({ kind: 'chat', game: id, number });
    return message;
  });
}
