/** The queue of pushes, in the table `alerts`. A push is queued in the transaction of its change, so a crash cannot lose it. */
import type { PushMessage } from '../../online/accounts.ts';
import { whoHaveMuted } from '../accounts/contacts.ts';
import type { Sql } from '../db/tables.ts';
import { isNudged, type RoomHeader, waitsFor } from './room.ts';

/** Time for any instance on which the player is looking at the game to call the push off. */
const GRACE_MS = 1500;

type Kind = PushMessage['kind'];

/** These are sent at another player's wish, and so can be muted. */
const MUTABLE: ReadonlySet<Kind> = new Set(['invitation', 'nudge', 'answer']);

/** The push that the room calls for as it stands, for one seat. */
export function pushFor(room: RoomHeader, seat: number): Kind | undefined {
  const reason = room.offers.cancellation?.reason;
  if (room.status === 'over' || reason === 'abandoned') return 'game-over';
  if (reason === 'declined' && seat === room.host) return 'declined';
  const need = waitsFor(room, seat) ?? undefined;
  if (need !== 'move') return need;
  return isNudged(room) ? 'nudge' : 'your-turn';
}

/** Gives the users for whom a push now waits. Nobody is told of their own doing. */
export async function queuePushes(
  db: Sql,
  before: RoomHeader | undefined,
  room: RoomHeader,
  actor: string | undefined,
): Promise<string[]> {
  const pushes = room.seats.flatMap(({ user, nudgedAt }, seat) => {
    const kind = pushFor(room, seat);
    if (kind === undefined || user === undefined || user === actor) return [];
    const isNew = !before || kind !== pushFor(before, seat) || nudgedAt !== before.seats[seat].nudgedAt;
    return isNew ? { user_id: user, game_id: room.id, kind, due_at: room.updatedAt + GRACE_MS, attempts: 0 } : [];
  });
  const queued: string[] = [];
  for (const push of pushes) {
    const device = await db
      .selectFrom('sessions')
      .innerJoin('subscriptions', 'subscriptions.token_hash', 'sessions.token_hash')
      .select('user_id')
      .where('user_id', '=', push.user_id)
      .executeTakeFirst();
    if (!device) continue;
    if (actor !== undefined && MUTABLE.has(push.kind)) {
      if (await whoHaveMuted(db, actor).where('user_id', '=', push.user_id).executeTakeFirst()) continue;
    }
    await db
      .insertInto('alerts')
      .values(push)
      .onConflict((conflict) => conflict.columns(['game_id', 'user_id']).doUpdateSet(push))
      .execute();
    queued.push(push.user_id);
  }
  return queued;
}

/** The user has seen the room as it was at `updatedAt`. A push about anything later stays. */
export async function cancelPush(db: Sql, { id, updatedAt }: RoomHeader, user: string): Promise<void> {
  await db
    .deleteFrom('alerts')
    .where((where) => where.and({ game_id: id, user_id: user }))
    .where('due_at', '<=', updatedAt + GRACE_MS)
    .execute();
}
