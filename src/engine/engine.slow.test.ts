import { expect, it } from 'vitest';
import { PERFT } from '../../test/support/engine-positions.ts';
import { describeShared, readSharedTable, sharedPath } from '../../test/support/shared.ts';
import { slowPlays } from '../../test/support/slow-plays.ts';
import { parseCgp } from '../formats/cgp.ts';
import { parseMove } from '../formats/notation.ts';
import { forEachWord } from '../lexicon/graph.ts';
import { openLexicon } from '../node/lexicon/open.ts';
import { BLANK, letterOf, subtractTiles } from '../rules/tiles.ts';
import { Engine } from './engine.ts';

/** The words that the rack and the tiles of one row or column could spell. No play can make another, even crosswise. */
function wordsInReach({ graph }, { board, racks: [rack] }) {
  const { size } = board.layout;
  const lanes = Array.from({ length: 2 * size }, (_, lane) =>
    board.squares.filter((tile, at) => tile && lane === (lane < size ? at % size : size + Math.floor(at / size))),
  );
  const pools = [...new Map(lanes.map((lane) => [lane.join(), [...rack, ...lane.map(letterOf)]])).values()];
  const blanks = rack.filter((tile) => tile === BLANK).length;
  const words = [];
  forEachWord(graph, (letters, length) => {
    const word = [...letters.subarray(0, length)];
    const fits = (pool) => pool.length >= length && subtractTiles(word, pool).rest.length <= blanks;
    if (pools.some(fits)) words.push(word);
  });
  return words;
}

it.each(PERFT)('the slow generator confirms the perft figures for $name', async ({ cgp, count, scoreSum }) => {
  const position = parseCgp(cgp);
  const all = [...slowPlays(wordsInReach(await openLexicon(), position), position).values()];
  // On an empty board the engine leaves out the plays down, which mirror those across.
  const plays = position.board.squares.some(Boolean) ? all : all.filter(({ move }) => move.direction === 'across');
  expect([plays.length, plays.reduce((sum, { score }) => sum + score, 0)]).toEqual([count, scoreSum]);
});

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
