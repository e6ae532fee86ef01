import { createInstance } from 'i18next';
import { expect, it } from 'vitest';
import { after, dealt, onlyTiles } from '../../../../test/support/games.ts';
import { gameState } from '../../../rules/game-state.ts';
import { scoreSheet } from '../../../rules/game-view.ts';
import texts from '../locales/en.json' with { type: 'json' };
import { adjustmentText, bestPlay, margin, reasonText } from './result-text.ts';

const t = await createInstance().init({ lng: 'en', resources: { en: { translation: texts } } });

const reason = (game, seat) => reasonText(t, gameState(game), game.players, seat);
const wentOut = (endScoring) =>
  after(dealt('AEINRST/CDINOR?', { tileSet: onlyTiles('AEINRSTCDINOR?'), rules: { endScoring } }), ['8D RETAINS']);

it('says which count ended the game', () => {
  const ending = (preset, passes) => reason(after(dealt('/', { rules: { preset } }), passes));
  expect(ending('spanish', Array(4).fill('-'))).toBe('Everyone passed 2 times in a row.');
  expect(ending('casual', Array(6).fill('-'))).toBe('Too many turns went by with no score.');
});

it('names whoever ended the game, and gives a margin only if the scores decided it', () => {
  const [out, resigned] = [wentOut('double'), after(dealt('AEINRST/'), ['8D RETAINS', 'resign'])];
  expect([0, 1].map((seat) => reason(out, seat))).toEqual([
    'You played your last tile.',
    'Ann played their last tile.',
  ]);
  expect([undefined, 1].map((seat) => reason(resigned, seat))).toEqual(['Bob resigned.', 'You resigned.']);
  expect([out, resigned].map((game) => margin(gameState(game)))).toEqual([84, undefined]);
});

it('explains each way of counting the tiles that are left', () => {
  const explained = (game) => scoreSheet(game).flatMap((row) => adjustmentText(t, row) ?? []);
  expect(explained(wentOut('double'))).toEqual(['for the tiles left on the other rack, counted twice: ? C D I N O R']);
  expect(explained(wentOut('plus-minus'))).toEqual([
    'for the tiles left on the other rack: ? C D I N O R',
    'for tiles not played: ? C D I N O R',
  ]);
});

it('does not count a play that was taken off as the best', () => {
  const game = dealt('AEGTTV?/CATDOGS', { rules: { challenge: 'single' } });
  const rows = scoreSheet(after(game, ['8D VETTAGe', 'challenge', '8G CAT'], { phonies: ['VETTAGE'] }));
  expect([bestPlay(rows).score, bestPlay(rows, 0)]).toEqual([10, undefined]);
});
