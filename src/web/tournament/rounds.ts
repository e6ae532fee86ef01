/** Which round and which game a reader is taken to mean. */
import { type Division, isFinished, type Pairing } from '../../tournament/division.ts';
import { bracketOf } from '../../tournament/standings.ts';

export interface RoundGame {
  readonly round: number;
  readonly pairing: Pairing;
}

/** The last one paired, or 0. A round robin may be paired far ahead, and is then at its first unfinished round. */
export function currentRound({ rounds }: Division): number {
  const start = rounds.findLastIndex(({ system }) => system !== 'round-robin') + 1;
  const open = rounds.findIndex(({ pairings }, at) => at >= start && pairings.some(({ result }) => !result));
  return open < 0 ? rounds.length : open + 1;
}

/** With no schedule, another round may always follow. */
export const isOver = (division: Division): boolean => division.schedule.length > 0 && isFinished(division);

export const gamesWhere = ({ rounds }: Division, test: (pairing: Pairing) => boolean): RoundGame[] =>
  rounds.flatMap(({ pairings }, at) => pairings.filter(test).map((pairing) => ({ round: at + 1, pairing })));

/** Of a table's games that lack a result, the reader's own comes first, and then the one being played. */
export function gameNow(division: Division, awaited: readonly RoundGame[], me?: string): RoundGame | undefined {
  const now = currentRound(division);
  return (
    awaited.find(({ round, pairing }) => round <= now && pairing.players.some((player) => player === me)) ??
    awaited.find(({ round }) => round >= now) ??
    awaited.at(-1)
  );
}

export interface Stage {
  readonly round: number;
  /** 2 in the final. */
  readonly places: number;
  /** Without the consolation games. */
  readonly pairings: readonly Pairing[];
}

export interface Progress {
  /** The stage that the player has reached, which is 1 for the winner. */
  readonly places: number;
  readonly out: boolean;
}

export interface Knockout {
  readonly stages: readonly Stage[];
  readonly progress: ReadonlyMap<string, Progress>;
}

/** The knockout that the rounds end in, if they do. */
export function knockoutOf(division: Division): Knockout | undefined {
  if (division.rounds.at(-1)?.system !== 'knockout') return undefined;
  const { seeds, survived, played } = bracketOf(division, false);
  const start = division.rounds.length - played;
  const placesAt = (stage: number): number => Math.max(1, 2 ** (Math.ceil(Math.log2(seeds.length)) - stage));
  const stages = division.rounds.slice(start).map(({ pairings }, at) => ({
    round: start + at + 1,
    places: placesAt(at),
    pairings: pairings.filter(({ players }) => players.every((player) => (survived.get(player) ?? -1) >= at)),
  }));
  const playing = new Set(stages[played - 1].pairings.flatMap(({ players, result }) => (result ? [] : players)));
  const progress = [...survived].map(([player, count]): [string, Progress] => [
    player,
    { places: placesAt(count), out: placesAt(count) > 1 && count < played && !playing.has(player) },
  ]);
  return { stages: stages.filter(({ places }) => places > 1), progress: new Map(progress) };
}
