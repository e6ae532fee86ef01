import { readdirSync, readFileSync } from 'node:fs';
import { beforeAll, expect, it } from 'vitest';
import { describeShared, sharedPath } from '../../../test/support/shared.ts';
import { parseGcg } from '../../formats/gcg/parse.ts';
import { openEngine } from '../../node/engines.ts';
import { openLexicon } from '../../node/lexicon/open.ts';
import { isTurn } from '../../rules/game.ts';
import { Wording } from './wording.ts';
import { formatReport } from './report.ts';
import { reviewGame } from './review.ts';

const english = new Wording();
let engine;
beforeAll(async () => void (engine = openEngine(await openLexicon())));

const review = (game, options = {}, by = engine) => reviewGame(by, game, { rollouts: 600, ...options });

describeShared('public games', () => {
  it.each(['valid', 'quirky', 'inconsistent'])('review without error: a sample of the %s ones', async (folder) => {
    const names = readdirSync(sharedPath(`games/${folder}`)).filter((_, place) => place % 18 === 0);
    const games = names.map((name) => parseGcg(readFileSync(sharedPath(`games/${folder}/${name}`))).game);
    for (const game of games.filter(({ tileSet }) => tileSet.name === 'english')) {
      const result = await review(game, { rollouts: 40 });
      expect(result.turns).toHaveLength(game.events.filter(isTurn).length);
      expect(formatReport([{ game, review: result }], english)).not.toMatch(/undefined|NaN/);
    }
  });
});
