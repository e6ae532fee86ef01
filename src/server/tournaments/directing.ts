/** What directors and members ask of a tournament, turned into the acts of its log. */
import { basename } from 'node:path';
import { LIMITS } from '../../online/limits.ts';
import type { BodyOf } from '../../online/routes.ts';
import type { ActRequest } from '../../online/tournaments.ts';
import { InputError, printable } from '../../rules/errors.ts';
import { sameData } from '../../rules/same-data.ts';
import { awaitedResults, type Division, nameKey, renumbered } from '../../tournament/division.ts';
import { parseResults } from '../../tournament/files/results-file.ts';
import { pairNextRound } from '../../tournament/pairing/next-round.ts';
import {
  type Act,
  divisionOf,
  divisionWith,
  findPairing,
  noSuchPlayer,
  type TournamentDivision,
  undoneActs,
  wrongRound,
} from '../../tournament/tournament.ts';
import { apiError } from '../api-error.ts';
import type { Ladders } from '../clubs/ladder.ts';
import { asDirector, asMember, membersNamed, membersOf, unusedName } from '../clubs/members.ts';
import { readRow } from '../db/rows.ts';
import { newId } from '../secrets.ts';
import type { RoomStore } from '../store/room-store.ts';
import { checkGameSettings } from './online-games.ts';
import type { Author, Change } from './store.ts';

type Request<Kind> = ActRequest & { kind: Kind };

export interface Directing {
  readonly rooms: RoomStore;
  readonly ladders: Ladders;
}

/** The director as the author of a request, or nothing if the request has been carried out already. */
async function directorOf(
  { transaction: { db }, row }: Change,
  user: string,
  key: string | undefined,
): Promise<Author | undefined> {
  const { id } = await asDirector(db, row.club_id, user);
  const earlier = db
    .selectFrom('acts')
    .select('number')
    .where('tournament_id', '=', row.id)
    .where('key', '=', key ?? '');
  return key !== undefined && (await earlier.executeTakeFirst())
    ? undefined
    : { source: 'director', member_id: id, key };
}

function checkNextRound(division: Division, round: number): void {
  const { length: rounds } = division.schedule;
  if (round !== division.rounds.length + 1) throw wrongRound(division);
  if (rounds > 0 && round > rounds)
    throw new InputError('all-rounds-paired', `all ${rounds} rounds are paired: add another first`, { rounds });
}

export function pairingAct(
  division: TournamentDivision,
  { round, force, ...request }: Omit<Request<'pair'>, 'kind' | 'division'>,
): Act {
  checkNextRound(division, round);
  const system = request.system ?? division.schedule.at(round - 1) ?? 'swiss';
  if (system === 'manual') throw apiError('bad-request', 'system: that round is to be paired by hand');
  const games = awaitedResults(division).length;
  // A round robin does not depend on results, and a knockout cannot do without them.
  if (games > 0 && system !== 'round-robin' && (!force || system === 'knockout'))
    throw apiError('results-awaited', `results are still to come (${games})`, { games });
  const { byes, ...next } = pairNextRound(division, system);
  return {
    kind: 'pair',
    division: division.id,
    round,
    system,
    ...next,
    byes: byes.map((player) => ({ player, spread: division.byeSpread })),
  };
}

async function entryAct(
  { transaction, row }: Change,
  ladders: Ladders,
  request: Omit<Request<'enter'>, 'kind'>,
): Promise<Act> {
  const { db } = transaction;
  const named = await membersNamed(
    transaction,
    row.club_id,
    request.players.flatMap((player) => ('name' in player ? player.name : [])),
  );
  const ladder = await ladders.of(
    db,
    await readRow(db, 'clubs', row.club_id),
    await membersOf(db, row.club_id),
    named.length === 0,
  );
  const ratings = new Map(ladder.map(({ id, rating }) => [id, rating.games > 0 ? Math.max(0, rating.value) : 0]));
  const players = request.players.map((player) => {
    const id = 'member' in player ? player.member : (named.shift() ?? '');
    const onLadder = ratings.get(id) ?? noSuchPlayer();
    return { id, rating: player.rating ?? onLadder };
  });
  return { kind: 'enter', division: request.division, players, missed: request.missed };
}

async function actFor({ rooms, ladders }: Directing, change: Change, request: ActRequest): Promise<Act | undefined> {
  const { tournament, acts } = change;
  switch (request.kind) {
    case 'settings':
      if (request.settings.game) await checkGameSettings(rooms, change.transaction.db, request.settings.game);
      return { kind: 'settings', settings: request.settings };
    case 'division':
      if (request.division === undefined) checkRoomForDivisions(tournament.divisions.length + 1);
      return {
        kind: 'division',
        division: request.division ? divisionOf(tournament, request.division).id : newId(),
        settings: request.settings,
      };
    case 'enter':
      return entryAct(change, ladders, request);
    case 'pair':
      return pairingAct(divisionOf(tournament, request.division), request);
    case 'pair-by-hand': {
      const { round, pairs, byes } = request;
      const division = divisionOf(tournament, request.division);
      if (!request.amend) checkNextRound(division, round);
      else if (round > division.rounds.length) throw wrongRound(division);
      return { kind: 'pair', division: division.id, round, system: 'manual', pairs, byes };
    }
    case 'result': {
      const { pairing, result, replaces } = request;
      const standing = findPairing(tournament, pairing).pairing.result;
      if (sameData(standing, result)) return undefined;
      if (!sameData(standing, replaces))
        throw apiError('result-changed', 'someone else has just changed that result: look at it first');
      return { kind: 'result', pairing, result };
    }
    case 'undo':
      if (request.number > acts.length) throw new InputError('no-such-act', 'the log has no such step');
      return undoneActs(acts).has(request.number) ? undefined : { kind: 'undo', number: request.number };
    default: {
      const { key: _, ...act } = request;
      return act;
    }
  }
}

function checkRoomForDivisions(count: number): void {
  const limit = LIMITS.divisions;
  if (count > limit) throw apiError('limit-reached', `a tournament has at most ${limit} divisions`, { limit });
}

export async function direct(directing: Directing, change: Change, user: string, request: ActRequest): Promise<void> {
  const author = await directorOf(change, user, request.key);
  const act = author && (await actFor(directing, change, request));
  if (act) change.add(act, author);
}

/** A member may enter until the first round is paired, into the last division, and withdraw at any time. */
export async function enterSelf(
  ladders: Ladders,
  change: Change,
  user: string,
  { entered, remote }: BodyOf<'enterTournament'>,
): Promise<void> {
  const { id: player } = await asMember(change.transaction.db, change.row.club_id, user);
  const add = (act: Act): void => change.add(act, { source: 'player', member_id: player });
  const { open, cancelled, divisions } = change.tournament;
  const own = divisionWith(change.tournament, player);
  const before = own?.players.find(({ id }) => id === player);
  if (!entered) {
    if (own?.rounds.length === 0) add({ kind: 'remove-player', player });
    else if (before?.withdrawn === false) add({ kind: 'player', player, change: { withdrawn: true } });
    return;
  }
  if (before && !before.withdrawn && (remote === undefined || remote === (before.remote ?? false))) return;
  const division = own ?? divisions.at(-1);
  if (!open || cancelled || !division || division.rounds.length > 0)
    throw apiError('entries-closed', 'entries are closed: ask a director');
  if (!own) add(await entryAct(change, ladders, { division: division.id, players: [{ member: player }], missed: 0 }));
  if (own || remote) add({ kind: 'player', player, change: { withdrawn: false, remote } });
}

export async function importResults(
  change: Change,
  user: string,
  { text, fileName = '', key }: BodyOf<'importResults'>,
): Promise<void> {
  const author = await directorOf(change, user, key);
  if (!author) return;
  const shortened = (name: string, length: number): string =>
    printable(name)
      .slice(0, length)
      .replace(/\p{Cs}/gu, '')
      .trim();
  const taken = new Set<string>();
  for (const read of parseResults(text, fileName)) {
    const names = read.players.map(({ name }) => {
      const unused = unusedName(shortened(name, LIMITS.memberNameLength) || '?', taken);
      taken.add(nameKey(unused));
      return unused;
    });
    const { divisions } = change.tournament;
    const empty = divisions.find(({ players, rounds }) => players.length + rounds.length === 0);
    if (!empty) checkRoomForDivisions(divisions.length + 1);
    const { players, rounds } = renumbered(read, await membersNamed(change.transaction, change.row.club_id, names));
    const name = shortened(
      read.name || empty?.name || (empty ? '' : basename(fileName).replace(/\.\w+$/, '')),
      LIMITS.titleLength,
    );
    const schedule = empty && empty.schedule.length >= rounds.length ? empty.schedule : [];
    const content = { ...(empty ?? read), name, schedule, players, rounds };
    change.add({ kind: 'import', division: empty?.id ?? newId(), content }, author);
  }
}
