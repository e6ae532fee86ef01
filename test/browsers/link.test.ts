import { join } from 'node:path';
import { afterAll, beforeAll, expect, it, onTestFinished } from 'vitest';
import { formatLinkCode, parseLinkCode } from '../../src/formats/link/code.ts';
import { replayLinkGame } from '../../src/formats/link/link-game.ts';
import { gameState } from '../../src/rules/game-state.ts';
import { PASS } from '../../src/rules/move.ts';
import { spellWord } from '../../src/rules/tile-text.ts';
import { ENGINES } from '../support/browser-engines.ts';
import { hostFolder } from '../support/browser-host.ts';
import { rackful, temporaryFolder } from '../support/cli.ts';
import { moved, newLinkGame } from '../support/link-games.ts';
import { describeEngine } from '../support/skip-suite.ts';
import { eventually, visitorAt } from './visitor.ts';

let host;
beforeAll(async () => {
  const site = temporaryFolder();
  const { status, stderr } = rackful(['export', join(site, 'rackful')]);
  if (status !== 0) throw new Error(stderr);
  host = await hostFolder(site);
});
afterAll(() => host.stop());

/** Ann has passed, and the test goes on playing for her. */
const invitation = moved(newLinkGame(2026), PASS);

for (const engine of ENGINES) {
  describeEngine(engine, () => {
    it('plays by link from a folder of a static host', async () => {
      const root = `${host.url}/rackful`;
      const bob = visitorAt(await engine.open({ width: 360, height: 640 }), root);
      onTestFinished(() => bob.close());
      await bob.open(`/link#${formatLinkCode(invitation)}).`);
      await bob.sees(/rests on trust/);
      await bob.press('button', /^Play as Bob$/);
      await bob.sees(/Your turn/);
      await bob.press('[role="gridcell"]', /^H8(,|$)/);
      await bob.type('roast\n');

      await bob.sees(/Send your move to Ann/);
      const url = await bob.evaluate("document.querySelector('dialog input').value");
      expect(url.split('#')[0]).toBe(`${root}/link`);
      const answer = parseLinkCode(url);
      expect(spellWord(answer.setup.tileSet, answer.moves[1].action.tiles)).toBe('ROAST');
      await bob.press('dialog button', /^Copy link$/);
      await bob.sees(/Copied/);

      await bob.open(`/link#${formatLinkCode(moved(answer, { kind: 'resign' }))}`);
      await bob.sees(/You win/);
      await eventually(async () => (await bob.texts('.player-score')).map(Number)).toEqual(
        gameState(replayLinkGame(answer)).scores,
      );
    });
  });
}
