import { expect, it } from 'vitest';
import { after, dealt, refusal } from '../../test/support/games.ts';
import { formatGcg } from '../formats/gcg/format.ts';
import { moverPosition, viewOf } from './game-view.ts';
import { randomInteger, seededRandom } from './random.ts';
import { restoreGame } from './stored-game.ts';

const game = after(dealt('CAT/XIZ', { rules: { preset: 'international' } }), ['8G CAT', '9H XI', 'challenge', '-'], {
  phonies: ['XI'],
  now: 5,
});
const copy = () => JSON.parse(JSON.stringify(game));

it('refuses a game with any value changed, or else gives one that can be shown and written', () => {
  const random = seededRandom(1);
  const pick = (items) => items[randomInteger(random, items.length)];
  let opened = 0;
  for (let run = 0; run < 1500; run++) {
    const stored = copy();
    let holder = stored;
    let key = random() < 0.6 ? 'events' : pick(Object.keys(stored));
    while (Object.keys(typeof holder[key] === 'object' ? (holder[key] ?? {}) : {}).length > 0 && random() < 0.9) {
      holder = holder[key];
      key = pick(Object.keys(holder));
    }
    holder[key] = pick([null, undefined, 0, 1, -1, 3, 27, 64, 1e15, 0.5, '', 'pass', [], {}, true]);
    let restored;
    if (refusal(() => (restored = restoreGame(stored)))) continue;
    opened++;
    expect(formatGcg(viewOf(restored, 0))).toContain('#player2');
    expect(moverPosition(restored).racks).toHaveLength(2);
  }
  expect(opened).toBeGreaterThan(100);
});
