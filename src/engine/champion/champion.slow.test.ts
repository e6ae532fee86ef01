import { beforeAll, describe, expect, it } from 'vitest';
import { playGame, THREE_IN_BAG } from '../../../test/support/engine-positions.ts';
import { parseCgp } from '../../formats/cgp.ts';
import { formatMove } from '../../formats/notation.ts';
import { openEngine } from '../../node/engines.ts';
import { openLexicon } from '../../node/lexicon/open.ts';
import { gameState } from '../../rules/game-state.ts';
import { analyse } from './analyse.ts';

let engine;
beforeAll(async () => {
  engine = openEngine(await openLexicon());
});

const champion = { level: 'champion', rollouts: 600, seed: 1 };

describe('the champion', () => {
  it.each([2, 3, 4])('plays a legal game to the end among %i players', async (players) => {
    const { result, scores } = gameState(await playGame(engine, players, champion, { players }));
    expect(result.reason).toBe('out');
    expect(scores.reduce((sum, score) => sum + score)).toBeGreaterThan(600);
  });

  it('finds a small play far down the static ranking, with three in the bag and little time', async () => {
    const position = parseCgp(THREE_IN_BAG);
    const { method, candidates } = await analyse(engine, position, { rollouts: 14_000, breadth: 1 });
    expect([method, formatMove(position.board, candidates[0].move)]).toEqual(['pre-endgame', 'E5 R(AN)G']);
    expect(candidates[0].equity).toBeLessThan(engine.bestMoves(position, 30).at(-1).equity);
  });
});
