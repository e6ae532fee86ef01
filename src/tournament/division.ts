/** A division is a field of players and the rounds that they have been paired in. It is plain data. */

export const PAIRING_SYSTEMS = ['swiss', 'round-robin', 'king-of-the-hill', 'knockout', 'manual'] as const;
export type PairingSystem = (typeof PAIRING_SYSTEMS)[number];

/** What a bye or a forfeit is worth, unless the director says otherwise. */
export const BYE_SPREAD = 50;
export const MAX_ROUNDS = 200;
export const MAX_GAME_SCORE = 9999;

export interface Player {
  readonly id: string;
  readonly name: string;
  /** It only seeds the field. An unrated player has 0. */
  readonly rating: number;
  readonly withdrawn: boolean;
  /** Not in the hall. */
  readonly remote?: boolean;
}

export type Scores = readonly [number, number];

/** In a forfeit, whoever is absent loses by `spread`, and whoever is not wins by it. */
export type Result = { readonly scores: Scores } | { readonly absent: readonly string[]; readonly spread: number };

export interface Pairing {
  readonly id: string;
  readonly table: number;
  /** The first starts, unless they `drew` for it or the record does not say. */
  readonly players: readonly [string, string];
  readonly drew?: true;
  readonly result: Result | null;
}

/** A spread above zero is a win, below zero a loss, and zero no game. */
export interface Bye {
  readonly player: string;
  readonly spread: number;
}

export interface Round {
  /** A file of results does not say. */
  readonly system?: PairingSystem;
  /** Those who are in the knockout that this round opens, best first. */
  readonly seeds?: readonly string[];
  readonly pairings: readonly Pairing[];
  readonly byes: readonly Bye[];
}

export interface DivisionSettings {
  readonly name: string;
  /** How each round is to be paired. Its length is the number of rounds, and it is empty if that is not known. */
  readonly schedule: readonly PairingSystem[];
  /** The most that one game adds to a spread or takes from it. */
  readonly spreadCap: number | null;
  readonly byeSpread: number;
  /** How many places are played for. Whoever can still reach one is a contender. */
  readonly prizes: number;
  /** Whether those who are out of a knockout play on, in Swiss pairings. */
  readonly consolation: boolean;
}

export interface Division extends DivisionSettings {
  readonly players: readonly Player[];
  readonly rounds: readonly Round[];
}

export const EMPTY_DIVISION: Division = {
  name: '',
  schedule: [],
  spreadCap: null,
  byeSpread: BYE_SPREAD,
  prizes: 3,
  consolation: false,
  players: [],
  rounds: [],
};

export const pairingsOf = ({ rounds }: Division): Pairing[] => rounds.flatMap(({ pairings }) => pairings);

export const awaitedResults = (division: Division): Pairing[] => pairingsOf(division).filter(({ result }) => !result);

export function isFinished(division: Division): boolean {
  return division.rounds.length >= Math.max(1, division.schedule.length) && awaitedResults(division).length === 0;
}

/** Names that differ only in case, spacing, a final full stop or the encoding of an accent are one person's. */
export const nameKey = (name: string): string =>
  name
    .normalize('NFKC')
    .replace(/\s+/g, ' ')
    .trim()
    .replace(/(?<=.)\.$/, '')
    .toLowerCase();

/** The division with these ids for its players, in order, and without their names. */
export function renumbered(division: Division, ids: readonly string[]): Division {
  const newIds = new Map(division.players.map(({ id }, at) => [id, ids[at]]));
  const idOf = (id: string): string => newIds.get(id) ?? id;
  return {
    ...division,
    players: division.players.map((player) => ({ ...player, id: idOf(player.id), name: '' })),
    rounds: division.rounds.map(({ pairings, byes }) => ({
      pairings: pairings.map((pairing) => ({
        ...pairing,
        players: [idOf(pairing.players[0]), idOf(pairing.players[1])],
      })),
      byes: byes.map((bye) => ({ ...bye, player: idOf(bye.player) })),
    })),
  };
}
