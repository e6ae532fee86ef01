/** Writes a room's change with all that follows from it, in the one transaction: records, ratings and pushes. */
import { gameState } from '../../rules/game-state.ts';
import { recordClubGame } from '../accounts/memberships.ts';
import { type Placing, rateGame } from '../accounts/ratings.ts';
import { recordGame } from '../accounts/records.ts';
import type { Transaction } from '../db/database.ts';
import type { GameRow, SeatRow, Sql } from '../db/tables.ts';
import { queuePushes } from './push-queue.ts';
import { decisiveScores, isUnfinished, moverOf, type Room, type RoomSeat } from './room.ts';

/** Those who left the game come below those who stayed, and the first to leave lowest. */
function placingsOf({ seats, game }: Room): Placing[] {
  const { scores, forfeited } = gameState(game);
  return seats.flatMap(({ user }, seat) => {
    const score = forfeited.includes(seat) ? forfeited.indexOf(seat) - 1e9 : scores[seat];
    return user === undefined ? [] : { user, score };
  });
}

/** All that follows from a game's start or end. */
async function settle(transaction: Transaction, room: Room): Promise<Room> {
  if (room.status !== 'playing' && room.status !== 'over') return room;
  const placings = placingsOf(room);
  const over = room.status === 'over';
  const changes = over && room.rated ? await rateGame(transaction, placings, room.updatedAt) : undefined;
  await recordGame(transaction.db, placings, over, room.updatedAt);
  if (changes?.size === 2 && room.seats.length === 2 && room.tournament === null) {
    const scores = decisiveScores(room);
    await recordClubGame(
      transaction,
      room.id,
      placings.map(({ user }, seat) => ({ user, score: scores[seat] })),
      room.updatedAt,
    );
  }
  return { ...room, seats: room.seats.map((occupant) => ({ ...occupant, rated: changes?.get(occupant.user ?? '') })) };
}

/** A seat ends with its game or when its player leaves. It is then news, unless they ended it or had never accepted. */
function withEndedSeats(room: Room, actor: string | undefined): Room {
  const ends = ({ user, endedAt }: RoomSeat, seat: number): boolean =>
    user !== undefined && endedAt === undefined && (!isUnfinished(room) || !!room.standing.forfeited?.includes(seat));
  if (!room.seats.some(ends)) return room;
  const endedAt = room.turnAt === null ? 0 : room.updatedAt;
  const seats = room.seats.map((occupant, seat) =>
    ends(occupant, seat)
      ? { ...occupant, endedAt, unseen: occupant.kind === 'person' && occupant.user !== actor }
      : occupant,
  );
  return { ...room, seats };
}

async function writeGame(db: Sql, before: Room | undefined, room: Room): Promise<void> {
  const { id, version, status, turn, deadline, host, invite, seed } = room;
  const changing = {
    version,
    status,
    turn,
    deadline,
    refund_ms: room.refundMs,
    paused_at: room.pausedAt,
    turn_at: room.turnAt,
    accept_at: room.acceptAt,
    rated: Number(room.rated),
    standing: JSON.stringify(room.standing),
    offers: JSON.stringify(room.offers),
    updated_at: room.updatedAt,
  };
  const computer_at = moverOf(room)?.kind === 'computer' ? room.updatedAt : null;
  if (before) {
    // An instance may be thinking about this very turn, and keeps its claim.
    const changes = before.steps === room.steps && isUnfinished(room) ? changing : { ...changing, computer_at };
    await db.updateTable('games').set(changes).where('id', '=', id).execute();
    return;
  }
  const row: GameRow = {
    ...changing,
    id,
    host,
    invite,
    seed,
    computer_at,
    setup_id: room.setupId,
    ready_check: Number(room.readyCheck),
    seeking: Number(room.seeking),
    spectators: Number(room.spectators),
    listed: Number(room.listed),
    rematch_of: room.rematchOf,
    tournament_id: room.tournament,
    pairing: room.pairing,
    result_due: Number(room.tournament !== null),
    chats: 0,
    created_at: room.createdAt,
  };
  await db.insertInto('games').values(row).execute();
}

async function writeSeats(db: Sql, room: Room): Promise<void> {
  const rows = room.seats.map(({ kind, user, level, rated, endedAt, unread, unseen, nudgedAt }, seat): SeatRow => ({
    game_id: room.id,
    seat,
    kind: kind === 'deleted' ? 'person' : kind,
    user_id: user ?? null,
    level: level ?? null,
    rated: rated ? JSON.stringify(rated) : null,
    ended_at: endedAt ?? null,
    unread: unread ?? 0,
    unseen: Number(unseen ?? false),
    nudged_at: nudgedAt ?? null,
  }));
  await db
    .insertInto('seats')
    .values(rows)
    .onConflict((conflict) =>
      conflict.columns(['game_id', 'seat']).doUpdateSet((row) => ({
        kind: row.ref('excluded.kind'),
        user_id: row.ref('excluded.user_id'),
        rated: row.ref('excluded.rated'),
        ended_at: row.ref('excluded.ended_at'),
        unread: row.ref('excluded.unread'),
        unseen: row.ref('excluded.unseen'),
        nudged_at: row.ref('excluded.nudged_at'),
      })),
    )
    .execute();
}

/** `before` is the room as it is stored, locked, unless it is new. `actor` is the user who made the change. */
export async function writeRoom(
  transaction: Transaction,
  before: Room | undefined,
  changed: Room,
  actor: string | undefined,
): Promise<Room> {
  const { db } = transaction;
  let room = withEndedSeats({ ...changed, version: changed.version + 1, updatedAt: Date.now() }, actor);
  if (room.status !== before?.status) room = await settle(transaction, room);
  await writeGame(db, before, room);
  if (room.status !== before?.status || room.seats !== before.seats) await writeSeats(db, room);
  const stored = before?.steps.length ?? 0;
  const steps = room.steps
    .slice(stored)
    .map((step, index) => ({ game_id: room.id, number: stored + index, step: JSON.stringify(step) }));
  if (steps.length > 0) await db.insertInto('steps').values(steps).execute();
  transaction.publish({
    kind: 'game',
    game: room.id,
    version: room.version,
    users: [...new Set([...(before?.seats ?? []), ...room.seats].flatMap(({ user }) => user ?? []))],
    alerted: await queuePushes(db, before, room, actor),
    computerToMove: moverOf(room)?.kind === 'computer',
  });
  return room;
}
