import { describe, expect, it } from 'vitest';
import { refusal } from '../../../test/support/games.ts';
import { describeMoveGeneration } from '../../../test/support/movegen-suite.ts';
import { parseCgp } from '../../formats/cgp.ts';
import { createLexicon } from '../../lexicon/lexicon.ts';
import { createLayout } from '../../rules/layout.ts';
import { getTileSet } from '../../rules/tile-sets.ts';
import { Engine } from '../engine.ts';

describeMoveGeneration([
  ['spanish', 7],
  ['wide', 9],
  ['wide', 3],
]);

describe('what it cannot do', () => {
  const lexicon = createLexicon('tiny', getTileSet('english'), ['AT', 'CAT']);
  const rows = Array(15).fill('15').join('/');

  it('refuses a position in other tiles', () => {
    const error = refusal(() => new Engine(lexicon).rankMoves(parseCgp(`${rows} CAT/ 0/0 0 ld french;`)));
    expect(error.message).toMatch(/french.*english/);
  });

  it('refuses a board on which scores would overflow', () => {
    const layout = createLayout('gold', Array(15).fill('Q'.repeat(15)));
    expect(refusal(() => new Engine(lexicon).rankMoves(parseCgp(`${rows} CAT/`, { layout }))).code).toBe(
      'scores-too-high',
    );
  });
});
