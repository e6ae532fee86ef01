import { createInstance } from 'i18next';
import { expect, it } from 'vitest';
import { after, dealt } from '../../../../test/support/games.ts';
import { gameState } from '../../../rules/game-state.ts';
import { scoreSheet } from '../../../rules/game-view.ts';
import texts from '../locales/en.json' with { type: 'json' };
import { challengeOutcome, exchangeRefusal, signed } from './row-text.ts';

const t = await createInstance().init({ lng: 'en', resources: { en: { translation: texts } } });

it('explains a challenge until the player whom it went against has moved', () => {
  const game = dealt('AEGTTV?/CATDOGS', { rules: { challenge: 'double' } });
  const news = (...moves) => challengeOutcome(t, scoreSheet(after(game, moves, { phonies: ['VETTAGE'] })));
  expect(news('8D VETTAGe')).toBeUndefined();
  expect(news('8D VETTAGe', 'challenge', '8G CAT')).toMatch(/^VETTAGE was challenged and taken off/);
  expect(news('8D VETTAGe', 'challenge', '8G CAT', '-')).toBeUndefined();
  expect(news('8G VAT', 'challenge', '-')).toBe('The challenge failed, so VAT stays.');
  expect(news('8G VAT', 'challenge', '-', '-')).toBeUndefined();
});

it('refuses an exchange only to the player who has used theirs up', () => {
  const game = dealt('AEINRST/', { rules: { exchangeLimit: 1 } });
  const refusal = (...moves) => exchangeRefusal(t, gameState(after(game, moves)));
  expect(refusal('-A')).toBeUndefined();
  expect(refusal('-A', '-')).toBe('You have no exchanges left in this game.');
});

it('writes no minus before a zero', () => {
  expect([-0, 0, -3].map(signed)).toEqual(['+0', '+0', '−3']);
});
