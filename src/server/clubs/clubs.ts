/** Founding a club, its page, and the games that its directors count by hand. */
import type { ClubEvent, ClubReply, LeagueSettings } from '../../online/clubs.ts';
import { LIMITS } from '../../online/limits.ts';
import type { BodyOf } from '../../online/routes.ts';
import { noSuchPlayer } from '../../tournament/tournament.ts';
import { touchClub } from '../accounts/memberships.ts';
import { apiError } from '../api-error.ts';
import type { Transaction } from '../db/database.ts';
import { checkRoomFor, lockRow, readRow } from '../db/rows.ts';
import type { Sql, UserRow } from '../db/tables.ts';
import { idFor, newInvite, sameSecret } from '../secrets.ts';
import { type Ladders, resultOf } from './ladder.ts';
import { admit, asDirector, membersOf } from './members.ts';

const RECENT_RESULTS = 30;

async function eventsOf(db: Sql, club: string): Promise<ClubEvent[]> {
  const tournaments = await db
    .selectFrom('tournaments')
    .selectAll()
    .where('club_id', '=', club)
    .where('league_id', 'is', null)
    .execute();
  const leagues = await db.selectFrom('leagues').selectAll().where('club_id', '=', club).execute();
  const duplicates = await db
    .selectFrom('duplicates')
    .select(['id', 'name', 'phase', 'created_at'])
    .where('club_id', '=', club)
    .execute();
  const broadcasts = await db.selectFrom('broadcasts').selectAll().where('club_id', '=', club).execute();
  const event = (
    kind: ClubEvent['kind'],
    row: { id: string; created_at: number },
    name: string,
    status: ClubEvent['status'],
  ): ClubEvent => ({
    kind,
    id: row.id,
    name,
    status,
    createdAt: row.created_at,
  });
  const PHASES = { waiting: 'planned', open: 'running', closed: 'running', over: 'finished' } as const;
  return [
    ...tournaments.map((row) => event('tournament', row, row.name, row.status)),
    ...leagues.map((row) => {
      const status = row.seasons === 0 ? 'planned' : row.next_at === null ? 'finished' : 'running';
      return event('league', row, (JSON.parse(row.settings) as LeagueSettings).name, status);
    }),
    ...duplicates.map((row) => event('duplicate', row, row.name, PHASES[row.phase])),
    ...broadcasts.map((row) =>
      event('broadcast', row, row.title, Date.now() - row.created_at < LIMITS.broadcastLiveMs ? 'running' : 'finished'),
    ),
  ].sort((a, b) => b.createdAt - a.createdAt);
}

export async function clubReply(db: Sql, ladders: Ladders, id: string, user: string | undefined): Promise<ClubReply> {
  const club = await readRow(db, 'clubs', id);
  const members = await membersOf(db, id);
  const you = members.find(({ user_id, role }) => user_id === user && role !== 'former');
  const results = db
    .selectFrom('club_results')
    .selectAll()
    .where('club_id', '=', id)
    .orderBy('at', 'desc')
    .limit(RECENT_RESULTS);
  return {
    id,
    name: club.name,
    version: club.version,
    you: you?.id ?? null,
    invite: you ? club.invite : null,
    members: await ladders.of(db, club, members),
    events: await eventsOf(db, id),
    results: (await results.execute()).map(resultOf),
  };
}

/** Gives its id. */
export async function foundClub(
  transaction: Transaction,
  user: UserRow,
  { name, key }: BodyOf<'createClub'>,
): Promise<string> {
  const row = { id: idFor(user.id, key), name, invite: newInvite(), version: 0, created_at: Date.now() };
  const inserted = transaction.db
    .insertInto('clubs')
    .values(row)
    .onConflict((conflict) => conflict.doNothing());
  if (await inserted.returning('id').executeTakeFirst()) await admit(transaction, row.id, user, 'director');
  return row.id;
}

export async function joinClub(transaction: Transaction, id: string, user: UserRow, invite: string): Promise<void> {
  const club = await lockRow(transaction, 'clubs', id);
  if (!sameSecret(invite, club.invite))
    throw apiError('bad-club-invite', 'that link no longer opens the club: ask a member for a new one');
  await admit(transaction, id, user, 'member');
}

export async function changeClub(
  transaction: Transaction,
  id: string,
  user: string,
  change: BodyOf<'changeClub'>,
): Promise<void> {
  const { name, invite } = await lockRow(transaction, 'clubs', id);
  await asDirector(transaction.db, id, user);
  const after = { name: change.name ?? name, invite: change.newInvite ? newInvite() : invite };
  await transaction.db.updateTable('clubs').set(after).where('id', '=', id).execute();
  await touchClub(transaction, id);
}

/** Its online games go on as ordinary ones. */
export async function deleteClub(transaction: Transaction, id: string, user: string, name: string): Promise<void> {
  const club = await lockRow(transaction, 'clubs', id);
  await asDirector(transaction.db, id, user);
  if (name !== club.name) throw apiError('bad-request', "name: that is not the club's name");
  await touchClub(transaction, id);
  await transaction.db.deleteFrom('clubs').where('id', '=', id).execute();
}

export async function addResult(
  transaction: Transaction,
  club_id: string,
  user: string,
  body: BodyOf<'addClubResult'>,
): Promise<void> {
  const { db } = transaction;
  const {
    players: [member1, member2],
    scores: [score1, score2],
  } = body;
  await asDirector(db, club_id, user);
  if ((await membersOf(db, club_id)).filter(({ id }) => body.players.includes(id)).length < 2) noSuchPlayer();
  await checkRoomFor(db, 'club_results', ['club_id', club_id], LIMITS.clubResults);
  await db
    .insertInto('club_results')
    .values({
      id: idFor(user, body.key),
      club_id,
      tournament_id: null,
      game_id: null,
      member1,
      member2,
      score1,
      score2,
      at: Date.now(),
    })
    .onConflict((conflict) => conflict.doNothing())
    .execute();
  await touchClub(transaction, club_id);
}

/** Gives the club's id. */
export async function deleteResult(transaction: Transaction, id: string, user: string): Promise<string> {
  const { club_id, tournament_id } = await readRow(transaction.db, 'club_results', id);
  await asDirector(transaction.db, club_id, user);
  if (tournament_id !== null) throw apiError('bad-request', 'that result belongs to a tournament: change it there');
  await transaction.db.deleteFrom('club_results').where('id', '=', id).execute();
  await touchClub(transaction, club_id);
  return club_id;
}
