/** The queue of pushes, in the table `alerts`. A push is queued in the transaction of its change, so a crash cannot lose it. */
import type { PushMessage } from '../../online/accounts.ts';
import type { Sql } from '../db/tables.ts';
import { moverOf, type RoomHeader, type RoomSeat } from './room.ts';

/** Time for any instance on which the player is looking at the game to call the push off. */
const GRACE_MS = 1500;

/** The push that the room calls for as it stands, and its recipients. */
export function pushFor(room: RoomHeader): { kind: PushMessage['kind']; seats: readonly (RoomSeat | undefined)[] } {
  if (room.status === 'playing') return { kind: 'your-turn', seats: [moverOf(room)] };
  if (room.status === 'over') return { kind: 'game-over', seats: room.seats };
  return {
    kind: 'invitation',
    seats: room.seats.filter(({ kind }) => room.status === 'waiting' && kind === 'invited'),
  };
}

/** Gives the users for whom a push now waits. Nobody is told of their own doing. */
export async function queuePushes(
  db: Sql,
  before: RoomHeader | undefined,
  room: RoomHeader,
  actor: string | undefined,
): Promise<string[]> {
  if (before?.status === room.status && before.standing.mover === room.standing.mover) return [];
  const { kind, seats } = pushFor(room);
  const users = seats.flatMap((occupant) => occupant?.user ?? []).filter((user) => user !== actor);
  if (users.length === 0) return [];
  const subscribed = await db
    .selectFrom('sessions')
    .innerJoin('subscriptions', 'subscriptions.token_hash', 'sessions.token_hash')
    .select('user_id')
    .distinct()
    .where('user_id', 'in', users)
    .execute();
  if (subscribed.length === 0) return [];
  const alert = { kind, due_at: room.updatedAt + GRACE_MS, attempts: 0 };
  await db
    .insertInto('alerts')
    .values(subscribed.map(({ user_id }) => ({ ...alert, user_id, game_id: room.id })))
    .onConflict((conflict) => conflict.columns(['game_id', 'user_id']).doUpdateSet(alert))
    .execute();
  return subscribed.map((row) => row.user_id);
}

/** The user has seen the room as it was at `updatedAt`. A push about anything later stays. */
export async function cancelPush(db: Sql, { id, updatedAt }: RoomHeader, user: string): Promise<void> {
  await db
    .deleteFrom('alerts')
    .where((where) => where.and({ game_id: id, user_id: user }))
    .where('due_at', '<=', updatedAt + GRACE_MS)
    .execute();
}
