import { beforeAll, expect, it } from 'vitest';
import { PERFT, staticGame } from '../../test/support/engine-positions.ts';
import { parseCgp } from '../formats/cgp.ts';
import { hasWord } from '../lexicon/lexicon.ts';
import { openEngine } from '../node/engines.ts';
import { openLexicon } from '../node/lexicon/open.ts';
import { checkMove } from '../rules/position.ts';
import { scorePlay, wordsFormed } from '../rules/scoring.ts';

let engine;
let positions;
beforeAll(async () => {
  engine = openEngine(await openLexicon());
  positions = [1, 2, 3].flatMap((seed) => staticGame(engine, seed));
});

it.each(PERFT)('has the known number of plays and sum of scores with $name', ({ cgp, count, scoreSum }) => {
  expect(engine.rankMoves(parseCgp(cgp), { top: 1 })).toMatchObject({ count, scoreSum });
});

it('finds by bounds the same best score and best equity as by listing every move', () => {
  expect(positions.length).toBeGreaterThan(50);
  for (const position of positions) {
    const top = (sort) => engine.rankMoves(position, { top: 1, sort }).moves[0];
    expect(engine.bestMoves(position, 1, 0)[0].score).toBe(top('score').score);
    expect(engine.bestMoves(position, 1)[0].equity).toBe(top('equity').equity);
  }
});

it('lists only legal moves, scored as the rules score them', () => {
  for (const position of positions) {
    const { board, rules } = position;
    for (const { move, score, leave, equity } of engine.rankMoves(position, { top: 10 }).moves) {
      checkMove(position, move);
      expect(score + engine.valueLeave(position, leave)).toBe(equity);
      if (move.kind !== 'play') continue;
      expect(score).toBe(scorePlay(board, move, rules.bingoBonus));
      expect(wordsFormed(board, move).filter(({ tiles }) => !hasWord(engine.lexicon, tiles))).toEqual([]);
    }
  }
});
