import { expect, it } from 'vitest';
import { dealt, rowsWith } from '../../test/support/games.ts';
import { parseCgp } from '../formats/cgp.ts';
import { openEngine } from '../node/engines.ts';
import { openLexicon } from '../node/lexicon/open.ts';
import { moverPosition } from '../rules/game-view.ts';
import { getTileSet } from '../rules/tile-sets.ts';
import { bestHints, variedHints } from './hints.ts';

const kinds = (hints) => hints.map(({ move }) => move.kind);

it('offers words for a rack whose best moves are all exchanges', async () => {
  const engine = openEngine(await openLexicon({ lexicon: 'spanish' }));
  const position = moverPosition(dealt('ADHHNPS/', { tileSet: getTileSet('spanish') }));
  const hints = variedHints(engine, position, () => true);
  expect(kinds(hints)).toEqual(['exchange', 'exchange', 'play', 'play', 'play', 'play']);
});

it('offers a pass that wins, and no exchange that lets the leader end the game', async () => {
  const engine = openEngine(await openLexicon());
  const hints = (rest) => kinds(bestHints(engine, parseCgp(`${rowsWith('6CAT6')} ${rest}`), 2));
  expect(hints('DEGILOR/ 60/10 5')).toEqual(['pass', 'play']);
  expect(hints('DEGILOR/ 60/10 0')).toEqual(['play', 'play']);
  expect(hints('IIIUUVV/ 10/60 4')).toEqual(['play', 'play']);
  expect(hints('IIIUUVV/ 10/60 0')).toEqual(['exchange', 'exchange']);
});
