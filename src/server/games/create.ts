/** Making a game and filling its seats. */
import { randomInt } from 'node:crypto';
import { parsePlayerName } from '../../engine/levels.ts';
import { NETWORK_PLAYERS } from '../../formats/models/network.ts';
import type { GameSettings } from '../../online/games.ts';
import { LIMITS } from '../../online/limits.ts';
import { createGame } from '../../rules/game.ts';
import { getLayout } from '../../rules/layout.ts';
import { ratingOf } from '../accounts/ratings.ts';
import { havePlayed } from '../accounts/records.ts';
import type { Transaction } from '../db/database.ts';
import type { Sql, UserRow } from '../db/tables.ts';
import { apiError } from '../api-error.ts';
import { newBagSeed, newId, newInvite, sameSecret, sha256 } from '../secrets.ts';
import { hasNetwork } from '../lexicons/networks.ts';
import { writeRoom } from '../store/writer.ts';
import { playerSeat, type Room, type RoomHeader, seatOf, type RoomSeat } from '../store/room.ts';
import type { RoomStore } from '../store/room-store.ts';
import { deal } from './turns.ts';

type Plan = Pick<RoomHeader, 'setupId' | 'setup' | 'seats' | 'host' | 'rated' | 'spectators' | 'listed' | 'rematchOf'>;

const seatFor = (user: UserRow, kind: RoomSeat['kind']): RoomSeat => ({
  kind,
  user: user.id,
  name: user.name,
  rating: ratingOf(user),
});

const rotated = <T>(items: readonly T[], first: number): T[] => [...items.slice(first), ...items.slice(0, first)];

function startIfFull(room: Room): Room {
  return room.seats.every(({ kind }) => kind === 'person' || kind === 'computer') ? deal(room) : room;
}

async function checkGameLimit(db: Sql, user: string): Promise<void> {
  const { count } = await db
    .selectFrom('seats')
    .select(({ fn }) => fn.countAll<number>().as('count'))
    .where((where) => where.and({ user_id: user, kind: 'person' }))
    .where('ended_at', 'is', null)
    .executeTakeFirstOrThrow();
  const limit = LIMITS.unfinishedGames;
  if (count >= limit) throw apiError('too-many-games', `you have ${limit} unfinished games already`, { limit });
}

async function openRoom(transaction: Transaction, user: string, plan: Plan): Promise<Room> {
  await checkGameLimit(transaction.db, user);
  const now = Date.now();
  const room: Room = {
    ...plan,
    id: newId(),
    version: 0,
    status: 'waiting',
    turn: 0,
    invite: newInvite(),
    seed: newBagSeed(),
    standing: { scores: plan.seats.map(() => 0), mover: null, result: null },
    deadline: null,
    refundMs: null,
    pausedAt: null,
    offers: { takeback: null, rematch: null },
    createdAt: now,
    updatedAt: now,
    steps: [],
    game: plan.setup,
  };
  return writeRoom(transaction, undefined, startIfFull(room), user);
}

async function opponentFor(
  db: Sql,
  host: string,
  { level, user }: GameSettings['opponents'][number],
): Promise<RoomSeat> {
  if (level !== undefined) return { kind: 'computer', level: parsePlayerName(level) };
  if (user === undefined) return { kind: 'open' };
  if (!(await havePlayed(db, host, user))) {
    throw apiError('not-acquainted', 'you can challenge only someone you have played: send anyone else the invite');
  }
  return seatFor(await db.selectFrom('users').selectAll().where('id', '=', user).executeTakeFirstOrThrow(), 'invited');
}

export async function create(rooms: RoomStore, user: UserRow, settings: GameSettings): Promise<Room> {
  const { opponents, rated, spectators, listed, first = rated ? 'random' : 'you' } = settings;
  if (rated && opponents.some(({ level }) => level !== undefined)) {
    throw apiError('rated-needs-people', 'a game with the computer cannot be rated');
  }
  const named = opponents.flatMap((opponent) => opponent.user ?? []);
  if (new Set(named).size < named.length) throw apiError('bad-request', 'opponents: one person is named twice');
  const count = opponents.length + 1;
  const { lexicon, fingerprint, tileSet } = rooms.wordLists.choose(settings.lexicon, settings.tiles);
  const setup = createGame({
    players: Array.from({ length: count }, () => ({ name: '' })),
    tileSet,
    layout: getLayout(settings.board ?? 'standard'),
    lexicon: lexicon.name,
    rules: settings.rules,
  });
  const game = JSON.stringify(setup);
  const setupId = sha256(game + fingerprint).slice(0, 32);
  const starter = { you: 0, opponent: 1, random: randomInt(count) }[first];
  // A seat is named for how it will play, and with no network for the game `learned` plays as `expert` does.
  const withTrueLevel = (occupant: RoomSeat): RoomSeat =>
    occupant.level === 'learned' &&
    (count > NETWORK_PLAYERS || !hasNetwork(rooms.wordLists, lexicon.name, tileSet, setup.layout))
      ? { ...occupant, level: 'expert' }
      : occupant;

  return rooms.database.write(async (transaction) => {
    const { db } = transaction;
    const seats = [seatFor(user, 'person')];
    for (const opponent of opponents) seats.push(withTrueLevel(await opponentFor(db, user.id, opponent)));
    await db
      .insertInto('setups')
      .values({ id: setupId, game, lexicon_fingerprint: fingerprint })
      .onConflict((conflict) => conflict.doNothing())
      .execute();
    const seating = { seats: rotated(seats, starter), host: (count - starter) % count };
    return openRoom(transaction, user.id, { setupId, setup, ...seating, rated, spectators, listed, rematchOf: null });
  });
}

export function join(rooms: RoomStore, id: string, user: UserRow, invite = ''): Promise<Room> {
  return rooms.change(id, user.id, async (room, { db }) => {
    const kept = seatOf(room, user.id);
    if (kept === undefined && !room.listed && !sameSecret(invite, room.invite)) {
      throw apiError('bad-invite', 'that is not the invite to this game');
    }
    if (room.status === 'cancelled') throw apiError('game-cancelled', 'the game was cancelled');
    if (kept !== undefined && room.seats[kept].kind === 'person') return room;
    const seat = kept ?? room.seats.findIndex(({ kind }) => kind === 'open');
    if (seat < 0) throw apiError('game-full', 'every seat is taken');
    await checkGameLimit(db, user.id);
    return startIfFull({ ...room, seats: room.seats.with(seat, seatFor(user, 'person')) });
  });
}

/** A waiting game is cancelled if its host leaves or its only opponent declines. Any other seat is open again. */
export async function vacate(room: Room, seat: number, db: Sql): Promise<Room> {
  if (seat === room.host || room.seats.length === 2) return { ...room, status: 'cancelled' };
  await db.deleteFrom('chat').where('game_id', '=', room.id).where('seat', '=', seat).execute();
  return { ...room, seats: room.seats.with(seat, { kind: 'open' }) };
}

export async function leave(rooms: RoomStore, id: string, user: string): Promise<Room> {
  const left = await rooms.change(id, user, (room, { db }) => {
    const seat = seatOf(room, user) ?? playerSeat(room, user);
    if (room.status === 'cancelled') return room;
    if (room.status !== 'waiting') throw apiError('game-started', 'the game has started: resign instead');
    return vacate(room, seat, db);
  });
  if (left.status === 'cancelled' && left.rematchOf !== null) {
    await rooms.change(left.rematchOf, user, (room) =>
      room.offers.rematch?.game === id ? { ...room, offers: { ...room.offers, rematch: null } } : room,
    );
  }
  return left;
}

/** The first to ask makes the new game, in which the next seat starts. The others, by asking, join it. */
export async function rematch(rooms: RoomStore, id: string, user: UserRow): Promise<Room> {
  let next = '';
  await rooms.change(id, user.id, async (room, transaction) => {
    const seat = playerSeat(room, user.id);
    if (room.status !== 'over') throw apiError('game-not-over', 'the game is not over');
    const [offered] = room.offers.rematch ? await rooms.reader.headers(transaction.db, [room.offers.rematch.game]) : [];
    if (offered && offered.status !== 'cancelled') {
      next = offered.id;
      return room;
    }
    if (room.seats.some(({ kind }) => kind === 'deleted'))
      throw apiError('player-gone', 'a player has left the server');
    const invited = room.seats.map((occupant, other): RoomSeat => {
      return occupant.kind === 'person' && other !== seat ? { ...occupant, kind: 'invited' } : occupant;
    });
    const seats = rotated(invited, 1).map((occupant) => ({ ...occupant, rated: undefined }));
    const { setupId, setup, rated, spectators } = room;
    const host = (seat + seats.length - 1) % seats.length;
    const plan = { setupId, setup, seats, host, rated, spectators, listed: false, rematchOf: id };
    next = (await openRoom(transaction, user.id, plan)).id;
    return { ...room, offers: { ...room.offers, rematch: { game: next, seat } } };
  });
  return join(rooms, next, user, (await rooms.read(next)).invite);
}
