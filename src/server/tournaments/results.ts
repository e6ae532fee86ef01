/** Results that come from the players: from the tables in the hall, and from online games as they end. */
import { sql } from 'kysely';
import type { ReplyOf } from '../../online/routes.ts';
import type { ScoreReport } from '../../online/tournaments.ts';
import { InputError } from '../../rules/errors.ts';
import { sameData } from '../../rules/same-data.ts';
import { pairingsOf } from '../../tournament/division.ts';
import { findPairing, noSuchPlayer } from '../../tournament/tournament.ts';
import { apiError } from '../api-error.ts';
import { BackgroundJob } from '../background-job.ts';
import { findMember } from '../clubs/members.ts';
import { sameSecret, sha256 } from '../secrets.ts';
import { dueGames, resultOf } from './online-games.ts';
import type { Change, StoredTournament, TournamentRow, TournamentStore } from './store.ts';

const INTERVAL_MS = 500;

const tableKey = ({ secret }: TournamentRow, division: string, table: number): string =>
  sha256(`${secret} ${division} ${table}`).slice(0, 16);

export function tableKeys({ row, tournament }: StoredTournament): ReplyOf<'tableKeys'> {
  const tables = tournament.divisions.flatMap((division) => {
    const length = pairingsOf(division).reduce(
      (most, { table }) => Math.max(most, table),
      Math.ceil(division.players.length / 2),
    );
    return Array.from({ length }, (_, at) => ({
      division: division.id,
      table: at + 1,
      key: tableKey(row, division.id, at + 1),
    }));
  });
  return { tables };
}

/** A report stands until the opponent makes the same one from another device, or either player makes a different one. */
export async function reportScores(change: Change, user: string | undefined, report: ScoreReport): Promise<void> {
  const {
    row,
    transaction: { db },
  } = change;
  const { player, scores, device } = report;
  const { division, pairing } = findPairing(change.tournament, report.pairing);
  const atTable = sameSecret(report.tableKey ?? '', tableKey(row, division.id, pairing.table));
  if (!atTable && (await findMember(db, row.club_id, user))?.id !== player)
    throw apiError('wrong-table', "that is not this game's table: scan the code on your own");
  if (!pairing.players.includes(player)) noSuchPlayer();
  if (sameData(pairing.result, { scores })) return;
  if (pairing.result) throw new InputError('has-result', 'that game has its result: only a director can change it');
  const place = { tournament_id: row.id, pairing: pairing.id };
  const standing = await db
    .deleteFrom('score_reports')
    .where((where) => where.and(place))
    .returningAll()
    .executeTakeFirst();
  if (standing && standing.member_id !== player && sameData([standing.score1, standing.score2], scores)) {
    if (standing.device === device)
      throw apiError('same-device', 'your opponent confirms on their own phone, or a director does');
    return change.add(
      { kind: 'result', pairing: pairing.id, result: { scores } },
      { source: 'table', member_id: player },
    );
  }
  await db
    .insertInto('score_reports')
    .values({ ...place, member_id: player, score1: scores[0], score2: scores[1], device })
    .execute();
}

/** Enters the result of each online game that has ended or, with `all`, of every one as it stands. */
export async function takeResults(store: TournamentStore, change: Change, all = false): Promise<void> {
  for (const { id, status, ...game } of await dueGames(change.transaction.db, change.row.id)) {
    if (!all && (status === 'waiting' || status === 'playing')) continue;
    const { pairing } = findPairing(change.tournament, game.pairing ?? '');
    const result = resultOf(await store.rooms.lock(change.transaction, id), pairing);
    change.add({ kind: 'result', pairing: pairing.id, result }, { source: all ? 'league' : 'game', member_id: null });
  }
}

/** A game stays marked until its result is in the log, so a crash between the two loses nothing. */
export function watchResults(store: TournamentStore, report: (error: unknown) => void): BackgroundJob {
  const { database } = store.rooms;
  const takeAll = async (): Promise<void> => {
    const { rows } = await sql<{ tournament_id: string }>`select distinct tournament_id from games
      where result_due > 0 and status in ('over', 'cancelled') and tournament_id is not null`.execute(database.db);
    for (const { tournament_id } of rows)
      await database
        .write((transaction) => store.change(transaction, tournament_id, (change) => takeResults(store, change)))
        .catch(report);
  };
  return new BackgroundJob(INTERVAL_MS, takeAll, report);
}
