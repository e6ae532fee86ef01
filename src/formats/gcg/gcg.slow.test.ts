import { expect, it } from 'vitest';
import { fuzz } from '../../../test/support/mutate.ts';
import { randomGame } from '../../../test/support/random-games.ts';
import { gameState } from '../../rules/game-state.ts';
import { restoreGame } from '../../rules/stored-game.ts';
import { formatGcg } from './format.ts';
import { parseGcg } from './parse.ts';

it('survives damaged records, and whatever it opens can be stored, written and read again', () => {
  const samples = [3, 11, 12, 14, 27].map((seed) => formatGcg(randomGame(seed).at(seed % 2 ? -1 : 9)));
  const counts = fuzz(samples, Number(process.env.FUZZ_RUNS ?? 600), parseGcg, ({ game }, text) => {
    expect(restoreGame(game).events).toHaveLength(game.events.length);
    expect([text, gameState(parseGcg(formatGcg(game)).game).scores]).toEqual([text, gameState(game).scores]);
  });
  expect(Math.min(counts.read, counts.refused)).toBeGreaterThan(100);
});
