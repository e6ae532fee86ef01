import { expect, it } from 'vitest';
import { openEngine } from '../../node/engines.ts';
import { openLexicon } from '../../node/lexicon/open.ts';
import { createGame } from '../../rules/game.ts';
import { Mean } from '../mean.ts';
import { chooseAction } from '../players.ts';
import { playArenaGame } from './game.ts';

it('measures luck that averages zero and explains much of who wins', async () => {
  const engine = openEngine(await openLexicon());
  const player = {
    name: 'expert',
    choose: async (view) => ({ action: await chooseAction(engine, view, { level: 'expert' }), seconds: 0 }),
  };
  const blank = createGame({ players: [{ name: 'a' }, { name: 'b' }] });
  const [luck, plain, adjusted] = [new Mean(), new Mean(), new Mean()];
  for (let seed = 0; seed < 40; seed++) {
    const played = await playArenaGame(engine, blank, [player, player], seed);
    const total = (seat) =>
      played.game.events.reduce((sum, event) => sum + (event.seat === seat ? (event.score ?? 0) : 0), 0);
    const result = (1 + Math.sign(total(0) - total(1))) / 2;
    luck.add(played.luck);
    plain.add(result);
    adjusted.add(result - played.luck);
  }
  expect(Math.abs(luck.value)).toBeLessThan(2.5 * luck.error);
  expect(adjusted.error).toBeLessThan(0.85 * plain.error);
});
