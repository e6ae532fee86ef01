/**
 * Plays seeded random games over every preset and tile set, with two to four players. Each must conserve every tile and
 * come back whole from JSON and GCG, both at its end and part-way.
 *
 *     npx tsx bench/random-games.ts [GAMES]
 */
import { gameState } from '../src/rules/game-state.ts';
import { checkRoundTrips, checkTilesConserved, randomGame } from '../test/support/random-games.ts';

const games = Number(process.argv[2] ?? 10_000);
const endings: Record<string, number> = {};
const events: Record<string, number> = {};
let failures = 0;

for (let seed = 0; seed < games; seed++) {
  try {
    const steps = randomGame(seed);
    const game = steps[steps.length - 1];
    checkTilesConserved(steps);
    checkRoundTrips(game);
    checkRoundTrips(steps[seed % steps.length]);
    const reason = String(gameState(game).result?.reason);
    endings[reason] = (endings[reason] ?? 0) + 1;
    for (const { kind } of game.events) events[kind] = (events[kind] ?? 0) + 1;
  } catch (error) {
    failures++;
    console.error(`seed ${seed}: ${String(error)}`);
  }
}

console.log({ games, failures, endings, events });
process.exitCode = failures > 0 ? 1 : 0;
