/** A tournament is a log of acts, folded into divisions. Undoing an act is another act, so nothing written is changed. */
import { InputError } from '../rules/errors.ts';
import type { RuleSettings } from '../rules/game-rules.ts';
import {
  type Bye,
  type Division,
  type DivisionSettings,
  EMPTY_DIVISION,
  type Pairing,
  type PairingSystem,
  type Player,
  type Result,
  type Round,
} from './division.ts';

export type Act =
  /** Adds a division or changes one. */
  | { readonly kind: 'division'; readonly division: string; readonly settings: Partial<DivisionSettings> }
  | { readonly kind: 'remove-division'; readonly division: string }
  /** Whoever is in another division moves. A late entry gets a bye worth `missed` for each round that has been paired. */
  | {
      readonly kind: 'enter';
      readonly division: string;
      readonly players: readonly Pick<Player, 'id' | 'rating'>[];
      readonly missed: number;
    }
  | { readonly kind: 'player'; readonly player: string; readonly change: Partial<Omit<Player, 'id' | 'name'>> }
  | { readonly kind: 'remove-player'; readonly player: string }
  /** Opens the next round, or pairs these players afresh in one that exists. */
  | {
      readonly kind: 'pair';
      readonly division: string;
      readonly round: number;
      readonly system: PairingSystem;
      readonly pairs: readonly (readonly [string, string])[];
      readonly byes: readonly Bye[];
      readonly seeds?: readonly string[];
    }
  | { readonly kind: 'unpair'; readonly division: string; readonly round: number }
  | { readonly kind: 'result'; readonly pairing: string; readonly result: Result | null }
  | { readonly kind: 'import'; readonly division: string; readonly content: Division }
  | { readonly kind: 'settings'; readonly settings: Partial<TournamentSettings> }
  | { readonly kind: 'undo'; readonly number: number };

export const VENUES = ['board', 'online', 'mixed'] as const;

export interface TournamentSettings {
  readonly name: string;
  /** In a `mixed` tournament, a game is played online if either player is remote. */
  readonly venue: (typeof VENUES)[number];
  /** Whether members may enter themselves, until the first round is paired. */
  readonly open: boolean;
  readonly cancelled: boolean;
  /** What its online games are played with. */
  readonly game: {
    readonly lexicon?: string;
    readonly tiles?: string;
    readonly board?: string;
    readonly rules?: RuleSettings;
    readonly rated?: boolean;
  };
}

export interface TournamentDivision extends Division {
  readonly id: string;
}

export interface Tournament extends TournamentSettings {
  readonly divisions: readonly TournamentDivision[];
}

export const NEW_TOURNAMENT: Tournament = {
  name: '',
  venue: 'board',
  open: true,
  cancelled: false,
  game: {},
  divisions: [],
};

export function divisionOf({ divisions }: Tournament, id: string): TournamentDivision {
  const division = divisions.find((each) => each.id === id);
  if (division) return division;
  throw new InputError('no-such-division', 'the tournament has no such division');
}

export const divisionWith = ({ divisions }: Tournament, player: string): TournamentDivision | undefined =>
  divisions.find(({ players }) => players.some(({ id }) => id === player));

export interface PlacedPairing {
  readonly division: TournamentDivision;
  /** From 1. */
  readonly round: number;
  readonly pairing: Pairing;
}

export function findPairing({ divisions }: Tournament, id: string): PlacedPairing {
  for (const division of divisions) {
    for (let round = division.rounds.length; round > 0; round--) {
      const pairing = division.rounds[round - 1].pairings.find((each) => each.id === id);
      if (pairing) return { division, round, pairing };
    }
  }
  throw new InputError('no-such-pairing', 'that game is no longer among the pairings');
}

export function allPairings({ divisions }: Tournament): PlacedPairing[] {
  return divisions.flatMap((division) =>
    division.rounds.flatMap(({ pairings }, index) =>
      pairings.map((pairing) => ({ division, round: index + 1, pairing })),
    ),
  );
}

export function noSuchPlayer(): never {
  throw new InputError('no-such-player', 'that player is not entered there');
}

export function wrongRound({ rounds: { length: rounds } }: Division): InputError {
  return new InputError('wrong-round', `the rounds have changed: ${rounds} are now paired`, { rounds });
}

function withDivision(tournament: Tournament, division: TournamentDivision): Tournament {
  const { divisions } = tournament;
  const at = divisions.findIndex(({ id }) => id === division.id);
  return { ...tournament, divisions: at < 0 ? [...divisions, division] : divisions.with(at, division) };
}

function withoutPlayer(tournament: Tournament, player: string): Tournament {
  const division = divisionWith(tournament, player);
  if (!division) return tournament;
  if (division.rounds.some(({ pairings }) => pairings.some(({ players }) => players.includes(player))))
    throw new InputError('already-paired', 'that player has been paired, and can only withdraw');
  return withDivision(tournament, {
    ...division,
    players: division.players.filter(({ id }) => id !== player),
    rounds: division.rounds.map((round) => ({ ...round, byes: round.byes.filter((bye) => bye.player !== player) })),
  });
}

function enter(tournament: Tournament, act: Act & { kind: 'enter' }): Tournament {
  const others = act.players.reduce((rest, { id }) => withoutPlayer(rest, id), tournament);
  const division = divisionOf(others, act.division);
  const players = [
    ...new Map(act.players.map(({ id, rating }) => [id, { id, rating, name: '', withdrawn: false }])).values(),
  ];
  const byes = players.map(({ id }) => ({ player: id, spread: act.missed }));
  const rounds = division.rounds.map((round) => ({ ...round, byes: [...round.byes, ...byes] }));
  return withDivision(others, { ...division, players: [...division.players, ...players], rounds });
}

function pair(division: TournamentDivision, act: Act & { kind: 'pair' }, number: number): TournamentDivision {
  if (act.round > division.rounds.length + 1) throw wrongRound(division);
  const named = [...act.pairs.flat(), ...act.byes.map(({ player }) => player)];
  const moved = new Set(named);
  if (moved.size < named.length) throw new InputError('paired-twice', 'nobody can be twice in one round');
  const entered = new Set(division.players.map(({ id }) => id));
  if (!named.every((player) => entered.has(player))) noSuchPlayer();
  const before: Round = division.rounds[act.round - 1] ?? {
    system: act.system,
    seeds: act.seeds,
    pairings: [],
    byes: [],
  };
  const stays = ({ players }: Pairing): boolean => !players.some((player) => moved.has(player));
  if (before.pairings.some((pairing) => pairing.result && !stays(pairing)))
    throw new InputError('has-result', 'one of those players has a result in that round: clear it first');
  const pairings = before.pairings.filter(stays);
  const taken = new Set(pairings.map(({ table }) => table));
  let table = 0;
  for (const players of act.pairs) {
    while (taken.has(++table));
    pairings.push({ id: `${number}-${table}`, table, players, result: null });
  }
  const byes = [...before.byes.filter(({ player }) => !moved.has(player)), ...act.byes];
  const round = { ...before, pairings: pairings.sort((a, b) => a.table - b.table), byes };
  return { ...division, rounds: division.rounds.toSpliced(act.round - 1, 1, round) };
}

function withResult(tournament: Tournament, id: string, result: Result | null): Tournament {
  const { division, round, pairing } = findPairing(tournament, id);
  if (result && 'absent' in result && !result.absent.every((player) => pairing.players.includes(player)))
    noSuchPlayer();
  const before = division.rounds[round - 1];
  const pairings = before.pairings.map((each) => (each === pairing ? { ...pairing, result } : each));
  return withDivision(tournament, { ...division, rounds: division.rounds.with(round - 1, { ...before, pairings }) });
}

function imported(
  tournament: Tournament,
  { division: id, content }: Act & { kind: 'import' },
  number: number,
): Tournament {
  const rounds = content.rounds.map((round, index) => ({
    ...round,
    pairings: round.pairings.map((pairing) => ({ ...pairing, id: `${number}-${index + 1}-${pairing.table}` })),
  }));
  const others = content.players.reduce((rest, player) => withoutPlayer(rest, player.id), tournament);
  if (others.divisions.some((division) => division.id === id && division.rounds.length > 0))
    throw new InputError('already-paired', 'that division has rounds already');
  return withDivision(others, { ...content, id, rounds });
}

/** The tournament after the act that has this `number` in its log. An undo is the business of `foldActs`. */
export function applyAct(tournament: Tournament, act: Act, number: number): Tournament {
  switch (act.kind) {
    case 'settings':
      return { ...tournament, ...act.settings };
    case 'division': {
      const before = tournament.divisions.find(({ id }) => id === act.division) ?? EMPTY_DIVISION;
      return withDivision(tournament, { ...before, ...act.settings, id: act.division });
    }
    case 'remove-division':
      if (divisionOf(tournament, act.division).rounds.length > 0)
        throw new InputError('already-paired', 'that division has rounds: unpair them first');
      return { ...tournament, divisions: tournament.divisions.filter(({ id }) => id !== act.division) };
    case 'enter':
      return enter(tournament, act);
    case 'player': {
      const division = divisionWith(tournament, act.player) ?? noSuchPlayer();
      const players = division.players.map((each) => (each.id === act.player ? { ...each, ...act.change } : each));
      return withDivision(tournament, { ...division, players });
    }
    case 'remove-player':
      return divisionWith(tournament, act.player) ? withoutPlayer(tournament, act.player) : noSuchPlayer();
    case 'pair':
      return withDivision(tournament, pair(divisionOf(tournament, act.division), act, number));
    case 'unpair': {
      const division = divisionOf(tournament, act.division);
      if (act.round !== division.rounds.length) throw wrongRound(division);
      return withDivision(tournament, { ...division, rounds: division.rounds.slice(0, -1) });
    }
    case 'result':
      return withResult(tournament, act.pairing, act.result);
    case 'import':
      return imported(tournament, act, number);
    case 'undo':
      return tournament;
  }
}

/** The numbers of the acts that stand undone. An undo can itself be undone. Acts count from 1. */
export function undoneActs(acts: readonly Act[]): Set<number> {
  const undone = new Set<number>();
  for (let number = acts.length; number > 0; number--) {
    const act = acts[number - 1];
    if (act.kind === 'undo' && !undone.has(number)) undone.add(act.number);
  }
  return undone;
}

/** The tournament as if the undone acts had never been. It throws if an act that stands cannot do without one of them. */
export function foldActs(acts: readonly Act[]): Tournament {
  const undone = undoneActs(acts);
  return acts.reduce((tournament, act, index) => {
    const number = index + 1;
    try {
      return undone.has(number) ? tournament : applyAct(tournament, act, number);
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      throw new InputError('act-needed', `step ${number} of the log depends on that: undo it first`, { number });
    }
  }, NEW_TOURNAMENT);
}
