import { beforeAll, expect, it } from 'vitest';
import { staticGame } from '../../../test/support/engine-positions.ts';
import { openEngine } from '../../node/engines.ts';
import { openLexicon } from '../../node/lexicon/open.ts';
import { bagSize, unseenTiles } from '../../rules/position.ts';
import { scoreOf } from '../../rules/scoring.ts';
import { playableWords } from '../endgame/playable-words.ts';
import { afterMove } from '../endgame/solver.ts';
import { analyse } from './analyse.ts';

let engine;
/** Each game's endgames, longest first, with both racks shown. */
let games;
beforeAll(async () => {
  engine = openEngine(await openLexicon());
  games = [1, 2, 3].map((seed) =>
    staticGame(engine, seed)
      .filter((position) => bagSize(position) === 0)
      .map((position) => ({ ...position, racks: [position.racks[0], unseenTiles(position)] })),
  );
});

it('proves a value that the position after the best move agrees with', async () => {
  for (const position of games.map((endgames) => endgames.at(-2) ?? endgames[0])) {
    const { candidates, exact } = await analyse(engine, position, { rollouts: 1e7 });
    const [{ move, spread }] = candidates;
    const next = afterMove(position, move);
    const rest =
      typeof next === 'number' ? next : -(await analyse(engine, next, { rollouts: 1e7 })).candidates[0].spread;
    expect([exact, spread]).toEqual([true, scoreOf(position, move) + rest]);
  }
});

it('does not call a value exact when the budget is too small for a proof', async () => {
  const [longest] = games.flat().sort((a, b) => b.racks.flat().length - a.racks.flat().length);
  const { candidates, exact } = await analyse(engine, longest, { rollouts: 1 });
  expect([exact, candidates[0].proved]).toEqual([false, 'nothing']);
});

it('has the same plays in the pruned lexicon, now and after a move', () => {
  for (const position of games.map((endgames) => endgames.at(-1))) {
    const pruned = playableWords(engine.gaddag, position.board, position.racks.flat());
    expect(pruned.cells.length).toBeLessThan(engine.gaddag.cells.length / 4);
    const root = engine.host.addGaddag(pruned);
    const { move } = engine.rankMoves(position).moves.at(-1);
    for (const each of [position, afterMove(position, move)].filter((next) => typeof next !== 'number')) {
      expect(engine.host.withGaddag(root, () => engine.rankMoves(each))).toEqual(engine.rankMoves(each));
    }
  }
});
