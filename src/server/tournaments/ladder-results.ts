import type { Pairing } from '../../tournament/division.ts';
import { allPairings, type Tournament } from '../../tournament/tournament.ts';
import { inBatches } from '../db/rows.ts';
import type { Sql, Tables } from '../db/tables.ts';

/** Brings the club's results into line with the games that a tournament has played, and says whether any changed. */
export async function followLadder(
  db: Sql,
  row: Tables['tournaments'],
  before: Tournament,
  after: Tournament,
): Promise<boolean> {
  const played = (tournament: Tournament): Map<Pairing, number> => {
    const placed = tournament.cancelled ? [] : allPairings(tournament);
    return new Map(
      placed.flatMap(({ pairing, round }) => (pairing.result && 'scores' in pairing.result ? [[pairing, round]] : [])),
    );
  };
  const [old, now] = [played(before), played(after)];
  const idOf = (pairing: Pairing): string => `${row.id}-${pairing.id}`;
  const rows = [...now].flatMap(([pairing, round]): Tables['club_results'][] => {
    const {
      players: [member1, member2],
      result,
    } = pairing;
    if (old.has(pairing) || !result || !('scores' in result)) return [];
    const [score1, score2] = result.scores;
    // Rounds that are imported together still count in their order.
    const at = Date.now() + round;
    return [
      {
        id: idOf(pairing),
        club_id: row.club_id,
        tournament_id: row.id,
        game_id: null,
        member1,
        member2,
        score1,
        score2,
        at,
      },
    ];
  });
  const rewritten = new Set(rows.map(({ id }) => id));
  const gone = [...old.keys()]
    .filter((pairing) => !now.has(pairing))
    .map(idOf)
    .filter((id) => !rewritten.has(id));
  for (const ids of inBatches(gone)) await db.deleteFrom('club_results').where('id', 'in', ids).execute();
  for (const batch of inBatches(rows)) {
    await db
      .insertInto('club_results')
      .values(batch)
      .onConflict((conflict) =>
        conflict
          .column('id')
          .doUpdateSet((each) => ({ score1: each.ref('excluded.score1'), score2: each.ref('excluded.score2') })),
      )
      .execute();
  }
  return rows.length + gone.length > 0;
}
