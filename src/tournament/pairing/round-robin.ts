/** Everyone meets everyone. The circle method is followed while the rounds so far fit it. */
import { randomInteger, seededRandom } from '../../rules/random.ts';
import type { Division } from '../division.ts';
import { countMeetings, type Draw, type Entrant, withStarts } from './field.ts';
import { cheapestMatching, type Pair } from './matching.ts';

/** How hard the rest of a schedule is searched for: the tries, times the square of the field's size. */
const SEARCH_EFFORT = 20_000;

/** One round for an even `count`. Over all the rounds, starts are as even as they can be. */
function circleRound(count: number, round: number): Pair[] {
  const last = count - 1;
  return Array.from({ length: count / 2 }, (_, step): Pair => {
    const [a, b] = step === 0 ? [round, last] : [(round + step) % last, (round + last - step) % last];
    return (step || round) % 2 === 1 ? [a, b] : [b, a];
  });
}

/** The next round of the schedule that gets through the unplayed pairs soonest, among some that are tried at random. */
function searchedRound(met: readonly (readonly number[])[], cycle: number): Pair[] {
  const count = met.length;
  const random = seededRandom(count);
  const owedBy = (row: readonly number[]): number => row.filter((times) => times === cycle).length;
  const fewest = Math.max(...met.map(owedBy));
  let best: Pair[][] | undefined;
  for (let tries = 0; tries * count ** 2 < SEARCH_EFFORT && best?.length !== fewest; tries++) {
    const after = met.map((row) => [...row]);
    const rounds: Pair[][] = [];
    for (let owed = after.map(owedBy); owed.some(Boolean); owed = after.map(owedBy)) {
      const costs = after.map((row, a) =>
        row.map(
          (times, b) =>
            (times - cycle) * count ** 3 +
            2 * count -
            (times === cycle ? owed[a] + owed[b] : 0) +
            randomInteger(random, 2),
        ),
      );
      rounds.push(
        cheapestMatching(
          count,
          (a, b) => costs[a][b],
          (pairs) => pairs.every(([a, b]) => after[a][b] === cycle),
        ),
      );
      for (const [a, b] of rounds.at(-1) ?? []) after[b][a] = ++after[a][b];
      if (count ** 2 > SEARCH_EFFORT / 4 || rounds.length > 2 * count) break;
    }
    if (!best || rounds.length < best.length) best = rounds;
  }
  return best?.[0] ?? [];
}

export function pairRoundRobin({ players, rounds }: Division, ranked: readonly Entrant[]): Draw {
  const field = ranked.toSorted((a, b) => players.indexOf(a.player) - players.indexOf(b.player));
  const count = field.length + (field.length % 2);
  const met = Array.from({ length: count }, () => Array.from({ length: count }, () => Infinity));
  for (const [a, { card }] of field.entries()) {
    const entries = card.filter(({ round }) => (rounds[round - 1].system ?? 'round-robin') === 'round-robin');
    const meetings = countMeetings(entries);
    let others = entries.filter(({ kind, win }) => kind !== 'bye' || win !== 0).length;
    for (const [b, { player }] of field.entries()) if (b !== a) others -= met[a][b] = meetings.get(player.id) ?? 0;
    // The bye takes the place of anyone who has withdrawn.
    if (count > field.length) met[count - 1][a] = met[a][count - 1] = others;
  }
  const cycle = Math.min(...met.map((row) => Math.min(...row)));
  const circle = Array.from({ length: count - 1 }, (_, round) => circleRound(count, round));
  const isNew = ([a, b]: Pair): boolean => met[a][b] === cycle;
  const fits = circle.every((round) => round.every(isNew) || !round.some(isNew));
  const chosen = (fits && circle.find((round) => round.every(isNew))) || searchedRound(met, cycle);
  const pairs = chosen
    .filter((pair) => Math.max(...pair) < field.length)
    .map(([a, b]) => [field[a], field[b]] as const);
  return {
    pairs: fits ? pairs.map(([a, b]) => (cycle % 2 === 0 ? [a, b] : [b, a])) : withStarts(pairs),
    byes: chosen.filter((pair) => Math.max(...pair) === field.length).map((pair) => field[Math.min(...pair)]),
  };
}
