import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { newDivision, playRounds, randomScores, withdraw, withRound } from '../../../test/support/tournaments.ts';
import { seededRandom, shuffled } from '../../rules/random.ts';
import { pairingsOf } from '../division.ts';
import { standingsOf } from '../standings.ts';
import { fieldOf, gibsonContenders } from './field.ts';
import { pairNextRound } from './next-round.ts';
import { swissCosts } from './swiss.ts';

const number = (id) => Number(id.slice(1));
const betterSeedWins = ([a, b]) => (number(a) < number(b) ? [400, 300] : [300, 400]);
const sorted = ({ pairs }) => pairs.map((pair) => pair.map(number).sort((a, b) => a - b));
const meetingsIn = (division) => pairingsOf(division).map(({ players }) => players.toSorted().join());

/** Rounds paired at random, as a file from anywhere may be, and perhaps a withdrawal. */
function history(count, rounds, seed) {
  const random = seededRandom(seed);
  let division = newDivision(count, { schedule: Array(rounds + 1).fill('swiss') });
  for (let round = 0; round < rounds; round++) {
    const ids = shuffled(division.players, random).map(({ id }) => id);
    const byes = ids.splice(0, count % 2);
    const pairs = ids.flatMap((id, at) => (at % 2 ? [] : [[id, ids[at + 1]]]));
    division = withRound(division, { pairs, byes }, randomScores(random));
  }
  return count > 2 && random() < 0.3 ? withdraw(division, 'p1') : division;
}
const histories = (most) =>
  fc.tuple(fc.integer({ min: 2, max: most }), fc.nat(9), fc.nat()).map((args) => history(...args));

function* everyMatching([first, ...rest]) {
  if (first === undefined) yield [];
  for (const other of rest)
    for (const pairs of everyMatching(rest.filter((each) => each !== other))) yield [[first, other], ...pairs];
}

test.each(['swiss', 'king-of-the-hill', 'round-robin'])('%s pairs everyone who plays on, once', (system) => {
  const property = fc.property(histories(13), (division) => {
    const { pairs, byes } = pairNextRound(division, system);
    const playing = division.players.filter(({ withdrawn }) => !withdrawn).map(({ id }) => id);
    expect([...pairs.flat(), ...byes].sort()).toEqual(playing.sort());
    expect(byes.length).toBe(playing.length % 2);
  });
  fc.assert(property, { seed: 1, numRuns: 40 });
});

describe('Swiss', () => {
  test('is as good as the best of all pairings, by repeats, byes, the clinched leader and fit in turn', () => {
    const property = fc.property(histories(10), (division) => {
      const field = fieldOf(division);
      const costsOf = swissCosts(field, gibsonContenders(division, field));
      const met = meetingsIn(division);
      const repeats = ([a, b]) =>
        met.filter((key) => key === [field[a].player.id, field[b]?.player.id].sort().join()).length;
      const total = (pairs) => {
        const costs = pairs.map(([a, b]) => ({ ...costsOf(a, b), repeats: repeats([a, b]) }));
        return ['repeats', 'byes', 'gibson', 'fit'].map((key) => costs.reduce((sum, each) => sum + each[key], 0));
      };
      const places = [...Array(field.length + (field.length % 2)).keys()];
      const [best] = [...everyMatching(places)]
        .map(total)
        .sort((a, b) => a.map((cost, at) => cost - b[at]).find(Boolean) ?? 0);
      const place = (id) => field.findIndex(({ player }) => player.id === id);
      const { pairs, byes } = pairNextRound(division, 'swiss');
      const chosen = [
        ...pairs.map((pair) => pair.map(place).sort((a, b) => a - b)),
        ...byes.map((id) => [place(id), field.length]),
      ];
      expect(total(chosen)).toEqual(best);
    });
    fc.assert(property, { seed: 2, numRuns: 120 });
  });

  test('opens with the top half against the bottom half, and gives the last seed the bye', () => {
    expect(sorted(pairNextRound(newDivision(6), 'swiss'))).toEqual([
      [0, 3],
      [1, 4],
      [2, 5],
    ]);
    expect(pairNextRound(newDivision(7), 'swiss').byes).toEqual(['p6']);
  });

  test.each([21, 101])('takes %i players through 7 rounds with no repeat, no second bye and even starts', (count) => {
    const division = playRounds(newDivision(count), 'swiss', 7, randomScores(seededRandom(count)));
    expect(new Set(meetingsIn(division)).size).toBe(7 * Math.floor(count / 2));
    const field = fieldOf(division);
    expect(Math.max(...field.map(({ byes }) => byes))).toBe(1);
    expect(Math.max(...field.map(({ starts }) => Math.abs(starts)))).toBeLessThanOrEqual(2);
  });
});

describe.each(['swiss', 'king-of-the-hill'])("Gibson's rule, in %s", (system) => {
  /** Byes alone give each player their wins, and so leave every pairing open. */
  function standing(wins, rounds, spreadCap = null) {
    const byes = (round) => wins.map((won, at) => ({ player: `p${at}`, spread: round < won ? (at ? 50 : 500) : -50 }));
    const played = Array.from({ length: 5 }, (_, round) => ({ pairings: [], byes: byes(round) }));
    return newDivision(wins.length, { rounds: played, schedule: Array(rounds).fill(system), prizes: 2, spreadCap });
  }
  const opponent = (division) => sorted(pairNextRound(division, system))[0];

  test('gives a leader who has clinched the best player who can win nothing', () => {
    expect(opponent(standing([5, 3, 3, 2, 1, 0], 6))).toEqual([0, 4]);
    expect(opponent(standing([5, 3, 3, 3], 6))).toEqual([0, 3]);
  });

  test('waits until first place is sure', () => {
    expect(opponent(standing([5, 3, 2, 2, 1, 0], 7))).toEqual([0, 1]);
    expect(opponent(standing([5, 3, 2, 2, 1, 0], 0))).toEqual([0, 1]);
    expect(opponent(standing([5, 4, 3, 2, 1, 0], 6))).toEqual([0, 1]);
    expect(opponent(standing([5, 4, 3, 2, 1, 0], 6, 100))).toEqual([0, 3]);
  });
});

test('king of the hill pairs down the table, repeats or not', () => {
  const division = playRounds(newDivision(4), 'round-robin', 3, betterSeedWins);
  expect(sorted(pairNextRound(division, 'king-of-the-hill'))).toEqual([
    [0, 1],
    [2, 3],
  ]);
});

describe('a round robin', () => {
  test.each([2, 3, 4, 7, 10])(
    'of %i has all meet once with even starts, and then again the other way round',
    (count) => {
      const rounds = count - 1 + (count % 2);
      const once = playRounds(newDivision(count), 'round-robin', rounds, betterSeedWins);
      expect(new Set(meetingsIn(once)).size).toBe((count * (count - 1)) / 2);
      expect(fieldOf(once).map(({ starts }) => Math.abs(starts))).toEqual(Array(count).fill(1 - (count % 2)));
      const twice = playRounds(once, 'round-robin', rounds, betterSeedWins);
      expect(new Set(pairingsOf(twice).map(({ players }) => players.join())).size).toBe(count * (count - 1));
    },
  );

  test.each([5, 6, 8, 12])('of %i that was begun in another order ends with no repeat', (count) => {
    const rounds = count - 1 + (count % 2);
    const begun = playRounds(newDivision(count), 'round-robin', 2, betterSeedWins);
    const players = shuffled(begun.players, seededRandom(count));
    const ended = playRounds({ ...begun, players }, 'round-robin', rounds - 2, betterSeedWins);
    expect(new Set(meetingsIn(ended)).size).toBe((count * (count - 1)) / 2);
  });

  test('carries on after a withdrawal', () => {
    const begun = withdraw(playRounds(newDivision(6), 'round-robin', 2, betterSeedWins), 'p2');
    const met = meetingsIn(playRounds(begun, 'round-robin', 3, betterSeedWins));
    expect([met.length, new Set(met).size]).toEqual([12, 12]);
  });
});

describe('a knockout', () => {
  const order = (division) => standingsOf(division).map(({ player }) => number(player.id));

  test('gives the best seeds the byes, and keeps them apart until the final', () => {
    let division = newDivision(6, { schedule: Array(3).fill('knockout') });
    expect(pairNextRound(division, 'knockout').byes).toEqual(['p0', 'p1']);
    const rounds = [1, 2, 3].map(() => {
      const next = pairNextRound(division, 'knockout');
      division = withRound(division, next, () => [350, 350], 'knockout');
      return sorted(next);
    });
    expect(rounds).toEqual([
      [
        [3, 4],
        [2, 5],
      ],
      [
        [0, 3],
        [1, 2],
      ],
      [[0, 1]],
    ]);
    expect(order(division).slice(0, 2)).toEqual([0, 1]);
    expect(() => pairNextRound(division, 'knockout')).toThrow(/fewer than two/);
  });

  test.each([false, true])(
    'after other rounds takes the leaders, and its winner is first (consolation %s)',
    (consolation) => {
      const schedule = [...Array(7).fill('round-robin'), 'knockout', 'knockout'];
      const league = playRounds(newDivision(8, { schedule, consolation }), 'round-robin', 7, betterSeedWins);
      const upsets = (players) => betterSeedWins(players).toReversed();
      const ended = playRounds(league, 'knockout', 2, upsets);
      expect(ended.rounds.slice(7).map(({ pairings }) => pairings.length)).toEqual(consolation ? [4, 4] : [2, 1]);
      expect(order(ended).slice(0, 2)).toEqual([3, 2]);
      expect(
        order(ended)
          .slice(2, 4)
          .sort((a, b) => a - b),
      ).toEqual([0, 1]);
    },
  );
});
