/** A league's seasons. Each is an online tournament, in which every round of a round robin is paired at once. */
import type { LeagueSettings } from '../../online/clubs.ts';
import { BYE_SPREAD, type Division } from '../../tournament/division.ts';
import { absentees, nextDivisions } from '../../tournament/league.ts';
import { allPairings, divisionOf } from '../../tournament/tournament.ts';
import { touchClub } from '../accounts/memberships.ts';
import { BackgroundJob } from '../background-job.ts';
import type { Ladders } from '../clubs/ladder.ts';
import { membersOf } from '../clubs/members.ts';
import type { Transaction } from '../db/database.ts';
import { lockRow, readRow } from '../db/rows.ts';
import type { Tables } from '../db/tables.ts';
import { newId } from '../secrets.ts';
import { pairingAct } from '../tournaments/directing.ts';
import { takeResults } from '../tournaments/results.ts';
import type { Author, Change, TournamentStore } from '../tournaments/store.ts';

const INTERVAL_MS = 1000;
const DAY_MS = 86_400_000;
const BY_LEAGUE: Author = { source: 'league', member_id: null };

export interface Seasons {
  readonly tournaments: TournamentStore;
  readonly ladders: Ladders;
}

/** Games in play count as they stand. Gives the final divisions, and drops those who forfeited every game. */
async function closeSeason(
  { tournaments }: Seasons,
  transaction: Transaction,
  league: Tables['leagues'],
): Promise<readonly Division[]> {
  const { db } = transaction;
  const latest = db
    .selectFrom('tournaments')
    .select('id')
    .where('league_id', '=', league.id)
    .where('season', '=', league.seasons);
  let divisions: readonly Division[] = [];
  for (const { id } of await latest.execute()) {
    await tournaments.change(transaction, id, async (change) => {
      await takeResults(tournaments, change, true);
      for (const { pairing } of allPairings(change.tournament))
        if (!pairing.result)
          change.add(
            { kind: 'result', pairing: pairing.id, result: { absent: pairing.players, spread: BYE_SPREAD } },
            BY_LEAGUE,
          );
      ({ divisions } = change.tournament);
      const absent = change.tournament.cancelled ? [] : absentees(divisions);
      if (absent.length > 0)
        await db
          .deleteFrom('league_players')
          .where('league_id', '=', league.id)
          .where('member_id', 'in', absent)
          .execute();
    });
  }
  return divisions;
}

function addDivision(change: Change, level: number, players: readonly string[]): void {
  const division = String(level);
  const schedule = Array.from({ length: players.length - 1 + (players.length % 2) }, () => 'round-robin' as const);
  change.add({ kind: 'division', division, settings: { name: division, schedule, byeSpread: 0 } }, BY_LEAGUE);
  change.add({ kind: 'enter', division, players: players.map((id) => ({ id, rating: 0 })), missed: 0 }, BY_LEAGUE);
  for (const index of schedule.keys())
    change.add(pairingAct(divisionOf(change.tournament, division), { round: index + 1 }), BY_LEAGUE);
}

/** Ends the season and starts the next, if it is time. With fewer than two players, the league stops. */
export async function turnSeason(seasons: Seasons, transaction: Transaction, id: string): Promise<void> {
  const { db } = transaction;
  const league = await lockRow(transaction, 'leagues', id);
  if (league.next_at === null || league.next_at > Date.now()) return;
  const { name, game, seasonDays, ...shape } = JSON.parse(league.settings) as LeagueSettings;
  const last = await closeSeason(seasons, transaction, league);
  const entries = await db.selectFrom('league_players').select('member_id').where('league_id', '=', id).execute();
  const entered = new Set(entries.map(({ member_id }) => member_id));
  const ladder = await seasons.ladders.of(
    db,
    await readRow(db, 'clubs', league.club_id),
    await membersOf(db, league.club_id),
    false,
  );
  const players = ladder.flatMap((member) =>
    entered.has(member.id) && member.user && member.role !== 'former' ? member.id : [],
  );
  const season = league.seasons + 1;
  const next = players.length < 2 ? { next_at: null } : { seasons: season, next_at: Date.now() + seasonDays * DAY_MS };
  await db.updateTable('leagues').set(next).where('id', '=', id).execute();
  await touchClub(transaction, league.club_id);
  if (players.length < 2) return;
  await seasons.tournaments.create(
    transaction,
    { id: newId(), club_id: league.club_id, league_id: id, season },
    (change) => {
      change.add({ kind: 'settings', settings: { name, game, venue: 'online', open: false } }, BY_LEAGUE);
      for (const [at, ids] of nextDivisions(last, players, shape).entries()) addDivision(change, at + 1, ids);
    },
  );
}

export function watchSeasons(seasons: Seasons, report: (error: unknown) => void): BackgroundJob {
  const { database } = seasons.tournaments.rooms;
  const turnDue = async (): Promise<void> => {
    for (const { id } of await database.db
      .selectFrom('leagues')
      .select('id')
      .where('next_at', '<=', Date.now())
      .execute())
      await database.write((transaction) => turnSeason(seasons, transaction, id)).catch(report);
  };
  return new BackgroundJob(INTERVAL_MS, turnDue, report);
}
