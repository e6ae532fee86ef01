import { expect, it } from 'vitest';
import { checkRoundTrips, checkTilesConserved, randomGame } from '../../test/support/random-games.ts';
import { PRESET_NAMES } from './game-rules.ts';
import { gameState } from './game-state.ts';
import { TILE_SET_NAMES } from './tile-sets.ts';

it('conserves every tile and survives JSON and GCG in random games of every preset and tile set', () => {
  const endings = new Set();
  for (let seed = 0; seed < PRESET_NAMES.length * TILE_SET_NAMES.length; seed++) {
    const steps = randomGame(seed);
    checkTilesConserved(steps);
    checkRoundTrips(steps.at(-1));
    checkRoundTrips(steps[seed % steps.length]);
    endings.add(gameState(steps.at(-1)).result.reason);
  }
  expect(endings).toEqual(new Set(['out', 'scoreless', 'resigned', 'time', 'challenge']));
});
