/** Making and changing a league, and who is in it. */
import type { LeagueChange, LeagueReply, LeagueSettings } from '../../online/clubs.ts';
import { LIMITS } from '../../online/limits.ts';
import type { BodyOf } from '../../online/routes.ts';
import { noSuchPlayer } from '../../tournament/tournament.ts';
import { touchClub } from '../accounts/memberships.ts';
import { apiError } from '../api-error.ts';
import { asDirector, asMember } from '../clubs/members.ts';
import type { Transaction } from '../db/database.ts';
import { checkRoomFor, lockRow, readRow } from '../db/rows.ts';
import type { Sql } from '../db/tables.ts';
import { idFor } from '../secrets.ts';
import { checkGameSettings } from '../tournaments/online-games.ts';
import { type Seasons, turnSeason } from './seasons.ts';

export async function leagueReply(db: Sql, id: string): Promise<LeagueReply> {
  const { club_id, settings, next_at } = await readRow(db, 'leagues', id);
  const players = await db
    .selectFrom('league_players')
    .innerJoin('members', 'members.id', 'member_id')
    .select('member_id')
    .where('league_id', '=', id)
    .where('role', '<>', 'former')
    .execute();
  const seasons = await db
    .selectFrom('tournaments')
    .selectAll()
    .where('league_id', '=', id)
    .orderBy('season', 'desc')
    .execute();
  return {
    ...(JSON.parse(settings) as LeagueSettings),
    id,
    club: { id: club_id, name: (await readRow(db, 'clubs', club_id)).name },
    nextAt: next_at,
    players: players.map(({ member_id }) => member_id),
    seasons: seasons.map((row) => ({ season: row.season ?? 0, tournament: row.id, startedAt: row.created_at })),
  };
}

/** Gives its id. */
export async function createLeague(
  { tournaments }: Seasons,
  transaction: Transaction,
  club_id: string,
  user: string,
  { key, nextAt, ...settings }: LeagueSettings & { key?: string; nextAt: number | null },
): Promise<string> {
  const { db } = transaction;
  await asDirector(db, club_id, user);
  await checkRoomFor(db, 'leagues', ['club_id', club_id], LIMITS.leagues);
  await checkGameSettings(tournaments.rooms, db, settings.game);
  const row = {
    id: idFor(user, key),
    club_id,
    settings: JSON.stringify(settings),
    seasons: 0,
    next_at: nextAt,
    created_at: Date.now(),
  };
  await db
    .insertInto('leagues')
    .values(row)
    .onConflict((conflict) => conflict.doNothing())
    .execute();
  await touchClub(transaction, club_id);
  return row.id;
}

export async function changeLeague(
  seasons: Seasons,
  transaction: Transaction,
  id: string,
  user: string,
  change: LeagueChange,
): Promise<void> {
  const { db } = transaction;
  const league = await lockRow(transaction, 'leagues', id);
  await asDirector(db, league.club_id, user);
  const { nextAt = league.next_at, seasons: seen = league.seasons, ...changed } = change;
  if (changed.game) await checkGameSettings(seasons.tournaments.rooms, db, changed.game);
  const settings = JSON.stringify({ ...(JSON.parse(league.settings) as LeagueSettings), ...changed });
  const next_at = seen === league.seasons ? nextAt : league.next_at;
  await db.updateTable('leagues').set({ settings, next_at }).where('id', '=', id).execute();
  await touchClub(transaction, league.club_id);
  await turnSeason(seasons, transaction, id);
}

export async function enterLeague(
  transaction: Transaction,
  league_id: string,
  user: string,
  entry: BodyOf<'enterLeague'>,
): Promise<void> {
  const { db } = transaction;
  const { club_id } = await lockRow(transaction, 'leagues', league_id);
  const you = await (entry.member === undefined ? asMember : asDirector)(db, club_id, user);
  const member = await readRow(db, 'members', entry.member ?? you.id);
  if (member.club_id !== club_id) noSuchPlayer();
  const row = { league_id, member_id: member.id };
  await db
    .deleteFrom('league_players')
    .where((where) => where.and(row))
    .execute();
  if (entry.entered) {
    if (member.user_id === null) throw apiError('needs-account', 'that member has no account');
    await checkRoomFor(db, 'league_players', ['league_id', league_id], LIMITS.leaguePlayers);
    await db.insertInto('league_players').values(row).execute();
  }
  await touchClub(transaction, club_id);
}
