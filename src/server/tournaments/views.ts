/** What is sent about a tournament. Its log holds members' ids, and their names are put in here. */
import type { LeagueSettings } from '../../online/clubs.ts';
import { LIMITS } from '../../online/limits.ts';
import type { QueryOf, ReplyOf } from '../../online/routes.ts';
import type { TournamentReply } from '../../online/tournaments.ts';
import { formatResultsCsv } from '../../tournament/files/csv.ts';
import { formatTsh } from '../../tournament/files/tsh.ts';
import { type Act, allPairings, divisionOf, type TournamentDivision, undoneActs } from '../../tournament/tournament.ts';
import { apiError } from '../api-error.ts';
import { type MemberRow, membersOf } from '../clubs/members.ts';
import { readRow } from '../db/rows.ts';
import type { Sql } from '../db/tables.ts';
import type { StoredTournament, TournamentRow } from './store.ts';

const namesOf = (members: readonly MemberRow[]): Record<string, string> =>
  Object.fromEntries(members.map(({ id, name }) => [id, name]));

function withNames(divisions: readonly TournamentDivision[], nameOf: (id: string) => string): TournamentDivision[] {
  return divisions.map((division) => ({
    ...division,
    players: division.players.map((player) => ({ ...player, name: nameOf(player.id) })),
  }));
}

async function leagueOf(db: Sql, { league_id, season }: TournamentRow): Promise<TournamentReply['league']> {
  if (league_id === null || season === null) return null;
  const { settings, seasons, next_at } = await readRow(db, 'leagues', league_id);
  return {
    id: league_id,
    season,
    promoted: (JSON.parse(settings) as LeagueSettings).promoted,
    endsAt: season === seasons ? next_at : null,
  };
}

export async function tournamentReply(
  db: Sql,
  { row, tournament }: StoredTournament,
  user: string | undefined,
): Promise<TournamentReply> {
  const { id, version, club_id } = row;
  const members = await membersOf(db, club_id);
  const names = namesOf(members);
  const you = members.find(({ user_id, role }) => user_id === user && role !== 'former');
  const games = await db
    .selectFrom('games')
    .select(['id', 'pairing'])
    .where('tournament_id', '=', id)
    .where('status', '<>', 'cancelled')
    .orderBy('created_at')
    .execute();
  const reports = await db.selectFrom('score_reports').selectAll().where('tournament_id', '=', id).execute();
  const awaited = new Set(
    reports.length > 0 ? allPairings(tournament).flatMap(({ pairing }) => (pairing.result ? [] : pairing.id)) : [],
  );
  return {
    ...tournament,
    id,
    version,
    club: { id: club_id, name: (await readRow(db, 'clubs', club_id)).name },
    league: await leagueOf(db, row),
    you: you ? { member: you.id, director: you.role === 'director' } : null,
    divisions: withNames(tournament.divisions, (member) => names[member]),
    games: Object.fromEntries(games.map((game) => [game.pairing ?? '', game.id])),
    reports: Object.fromEntries(
      reports
        .filter(({ pairing }) => awaited.has(pairing))
        .map(({ pairing, member_id, score1, score2 }) => [
          pairing,
          { player: member_id, scores: [score1, score2] as const },
        ]),
    ),
  };
}

export async function logPage(
  db: Sql,
  { row, acts, tournament }: StoredTournament,
  before = Infinity,
): Promise<ReplyOf<'tournamentLog'>> {
  const names = namesOf(await membersOf(db, row.club_id));
  const undone = undoneActs(acts);
  const places = new Map(
    allPairings(tournament).map(({ division, round, pairing }) => [
      pairing.id,
      { division: division.id, round, players: pairing.players },
    ]),
  );
  const rows = await db
    .selectFrom('acts')
    .select(['number', 'source', 'member_id', 'at', 'key'])
    .where('tournament_id', '=', row.id)
    .where('number', '<', Math.min(before, acts.length + 1))
    .orderBy('number', 'desc')
    .limit(LIMITS.pageSize)
    .execute();
  const entries = rows.map(({ number, source, member_id, at, key }) => {
    const act: Act = acts[number - 1];
    const pairing = act.kind === 'result' ? places.get(act.pairing) : undefined;
    return { number, at, source, by: names[member_id ?? ''] ?? null, undone: undone.has(number), key, act, pairing };
  });
  return { entries, names };
}

export async function resultsFile(
  db: Sql,
  { row, tournament }: StoredTournament,
  { format, division }: NonNullable<QueryOf<'exportResults'>>,
): Promise<string> {
  const names = namesOf(await membersOf(db, row.club_id));
  const chosen = division === undefined ? tournament.divisions : [divisionOf(tournament, division)];
  const divisions = withNames(chosen, (member) => names[member] || `Former member ${member}`);
  if (format !== 't')
    return formatResultsCsv(divisions.map((each, at) => ({ ...each, name: each.name || String(at + 1) })));
  if (divisions.length !== 1) throw apiError('bad-request', 'division: a .t file holds one, so say which');
  return formatTsh(divisions[0]);
}
