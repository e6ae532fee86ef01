import { expect, it } from 'vitest';
import { dealt } from '../support/games.ts';
import { openEngine } from '../../src/node/engines.ts';
import { openLexicon } from '../../src/node/lexicons.ts';
import { moverPosition } from '../../src/rules/game-view.ts';
import { getTileSet } from '../../src/rules/tile-sets.ts';
import { hintsAmong, RANKED } from '../../src/web/play/hints.ts';

it('offers words for a rack whose best moves are all exchanges', async () => {
  const engine = await openEngine(await openLexicon({ lexicon: 'spanish' }));
  const position = moverPosition(dealt('ADHHNPS/', { tileSet: getTileSet('spanish') }));
  const hints = hintsAmong(engine.rankMoves(position, { top: RANKED }).moves);
  expect(hints.map(({ move }) => move.kind)).toEqual(['exchange', 'exchange', 'play', 'play', 'play', 'play']);
});
