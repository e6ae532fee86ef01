import { expect, it } from 'vitest';
import { describeShared, readSharedTable, sharedPath } from '../../test/support/shared.ts';
import { parseCgp } from '../formats/cgp.ts';
import { parseMove } from '../formats/notation.ts';
import { openLexicon } from '../node/lexicon/open.ts';
import { Engine } from './engine.ts';

describeShared('the reference positions', () => {
  it('have the known number of plays, sum of scores and top play', async () => {
    const engine = new Engine(await openLexicon({ lexicon: sharedPath('reference/words.txt') }));
    const rows = readSharedTable('reference/plays.tsv');
    expect(rows).toHaveLength(1500);
    for (const { cgp, n_plays, sum_scores, top_score, top_play } of rows) {
      const position = parseCgp(cgp);
      const { count, scoreSum, moves } = engine.rankMoves(position, { top: 100, sort: 'score' });
      expect({ cgp, count, scoreSum }).toEqual({ cgp, count: Number(n_plays), scoreSum: Number(sum_scores) });
      if (count === 0) continue;
      const tied = moves.filter(({ score }) => score === Number(top_score));
      expect(tied[0]).toBe(moves[0]);
      expect(tied.map(({ move }) => move)).toContainEqual(parseMove(position.board, top_play, { exact: true }));
      expect(engine.bestMoves(position, 1, 0)[0].score).toBe(Number(top_score));
      expect(engine.bestMoves(position, 1)[0].equity).toBe(engine.rankMoves(position, { top: 1 }).moves[0].equity);
    }
  });
});
