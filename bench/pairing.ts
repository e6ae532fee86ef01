/**
 * The time to pair each round of a Swiss tournament with random results, and what the pairings come to.
 *
 *     npx tsx bench/pairing.ts [PLAYERS] [ROUNDS]
 */
import { seededRandom } from '../src/rules/random.ts';
import { pairingsOf } from '../src/tournament/division.ts';
import { fieldOf } from '../src/tournament/pairing/field.ts';
import { pairNextRound } from '../src/tournament/pairing/next-round.ts';
import { newDivision, randomScores, withRound } from '../test/support/tournaments.ts';
import { quantile } from './load/common.ts';

const [players = 500, rounds = 30] = process.argv.slice(2).map(Number);
const scores = randomScores(seededRandom(1));
let division = newDivision(players, { schedule: Array.from({ length: rounds }, () => 'swiss') });
const times = division.schedule.map(() => {
  const start = performance.now();
  const next = pairNextRound(division, 'swiss');
  const ms = performance.now() - start;
  division = withRound(division, next, scores, 'swiss');
  return ms;
});
const meetings = pairingsOf(division).map((pairing) => pairing.players.toSorted().join());
console.dir({
  players,
  rounds,
  medianMs: quantile(times, 0.5),
  worstMs: quantile(times, 1),
  repeats: meetings.length - new Set(meetings).size,
  mostUnevenStarts: Math.max(...fieldOf(division).map(({ starts }) => Math.abs(starts))),
});
