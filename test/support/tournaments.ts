/** Divisions with random results, for tests and benchmarks. */
import { type Random, randomInteger } from '../../src/rules/random.ts';
import { type Division, EMPTY_DIVISION, type Scores } from '../../src/tournament/division.ts';
import { type NextRound, pairNextRound } from '../../src/tournament/pairing/next-round.ts';

export function newDivision(count: number, settings: Partial<Division> = {}): Division {
  const players = Array.from({ length: count }, (_, at) => ({
    id: `p${at}`,
    name: `Player ${at}`,
    rating: 2000 - at,
    withdrawn: false,
  }));
  return { ...EMPTY_DIVISION, players, ...settings };
}

/** About one game in twenty is tied. */
export const randomScores = (random: Random) => (): Scores => [
  300 + 10 * randomInteger(random, 20),
  300 + 10 * randomInteger(random, 20),
];

export function withRound(
  division: Division,
  { pairs, byes, seeds }: NextRound,
  scores: (players: readonly string[]) => Scores,
  system?: Division['schedule'][number],
): Division {
  const pairings = pairs.map((players, at) => ({
    id: `${division.rounds.length}.${at}`,
    table: at + 1,
    players,
    result: { scores: scores(players) },
  }));
  return {
    ...division,
    rounds: [...division.rounds, { system, seeds, pairings, byes: byes.map((player) => ({ player, spread: 50 })) }],
  };
}

export function playRounds(
  division: Division,
  system: Parameters<typeof pairNextRound>[1],
  count: number,
  scores: (players: readonly string[]) => Scores,
): Division {
  for (let round = 0; round < count; round++)
    division = withRound(division, pairNextRound(division, system), scores, system);
  return division;
}

export const withdraw = (division: Division, id: string): Division => ({
  ...division,
  players: division.players.map((player) => (player.id === id ? { ...player, withdrawn: true } : player)),
});
