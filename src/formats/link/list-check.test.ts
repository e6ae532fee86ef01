import { expect, it } from 'vitest';
import { moved, newLinkGame } from '../../../test/support/link-games.ts';
import { gameState } from '../../rules/game-state.ts';
import { PASS } from '../../rules/move.ts';
import { parseMove } from '../notation.ts';
import { replayLinkGame } from './link-game.ts';
import { checkAgainstList } from './list-check.ts';

const AGREED = { differs: false, newlyDiffers: false, lacking: [], removed: [] };

function opened(rules) {
  const link = newLinkGame(2026, { rules });
  return moved(link, parseMove(gameState(replayLinkGame(link)).board, '8H TAKE'));
}

const list =
  (has, fingerprint = 7) =>
  async (words) => ({ valid: words.map(() => has), fingerprint });

it("finds a word in the opponent's latest play that this list lacks", async () => {
  const link = opened();
  expect(await checkAgainstList(link, 1, list(true))).toEqual(AGREED);
  expect(await checkAgainstList(link, 1, list(false))).toEqual({ ...AGREED, lacking: ['TAKE'] });
  expect(await checkAgainstList(link, 0, list(false))).toBeUndefined();
});

it('gives nothing away about a play that can be challenged, and checks the verdict of a challenge', async () => {
  const link = opened({ challenge: 'single' });
  expect(await checkAgainstList(link, 1, list(false))).toEqual(AGREED);
  const challenged = (valid) => moved(moved(link, { kind: 'challenge' }, { valid }), PASS);
  expect(await checkAgainstList(challenged(false), 0, list(false))).toEqual(AGREED);
  expect(await checkAgainstList(challenged(false), 0, list(true))).toEqual({ ...AGREED, removed: ['TAKE'] });
  expect(await checkAgainstList(challenged(true), 0, list(false))).toEqual({ ...AGREED, lacking: ['TAKE'] });
});

it('says that the lists differ when that is news', async () => {
  const link = opened();
  const answered = moved(link, PASS, { fingerprint: 8 });
  const news = async (game, seat, fingerprint) =>
    (await checkAgainstList(game, seat, list(true, fingerprint))).newlyDiffers;
  expect([await news(link, 1, 8), await news(answered, 0, 7)]).toEqual([true, true]);
  expect([await news(moved(answered, PASS), 1, 8), await news(moved(answered, PASS), 1, 9)]).toEqual([false, true]);
});
