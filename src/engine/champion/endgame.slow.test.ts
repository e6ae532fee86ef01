import { describe, expect, it } from 'vitest';
import { describeShared, readSharedTable, sharedPath } from '../../../test/support/shared.ts';
import { keyOfPlay, slowEndgame, smallEnding } from '../../../test/support/slow-plays.ts';
import { parseCgp } from '../../formats/cgp.ts';
import { parseMove } from '../../formats/notation.ts';
import { openEngine } from '../../node/engines.ts';
import { openLexicon } from '../../node/lexicon/open.ts';
import { applyPlay, tilesUsed } from '../../rules/move.ts';
import { unseenTiles } from '../../rules/position.ts';
import { subtractTiles } from '../../rules/tiles.ts';
import { localWorker } from '../pool.ts';
import { Engine } from '../engine.ts';
import { EngineJobs } from '../jobs.ts';
import { analyse } from './analyse.ts';
import { afterMove, scoreOf } from '../endgame/solver.ts';
import { playableWords } from '../endgame/playable-words.ts';

const keyOf = (move) => (move.kind === 'play' ? keyOfPlay(move) : move.kind);
const ENOUGH = { rollouts: 1e7 };

/** What a line gains for its first mover. After two passes the rest are taken as made. */
function spreadOfLine(position, [move = { kind: 'pass' }, ...rest]) {
  const next = afterMove(position, move);
  return scoreOf(position, move) + (typeof next === 'number' ? next : 0 - spreadOfLine(next, rest));
}

describe('against plain minimax', () => {
  it('has the same value for every move of small endgames, some of which are won by passing', async () => {
    let wonByPassing = 0;
    // A pass is seldom best, so seeds where it is are added.
    for (const seed of new Set([...Array(50).keys(), 118, 133, 145, 154, 553])) {
      const held = 1 + (seed % 3);
      const { words, position, unseen, engine } = smallEnding(seed, { held, left: held + 2, wordCount: 22, size: 4 });
      if (seed % 5 === 0) position.scorelessTurns = position.rules.scorelessLimit - 1;
      const whole = { ...position, racks: [position.racks[0], unseen] };
      const slow = slowEndgame(words, whole);
      const values = new Map(slow.map(({ move, value }) => [keyOf(move), value]));
      const include = slow.slice(-6).map(({ move }) => move);
      const { candidates, exact } = await analyse(engine, position, { ...ENOUGH, include });

      expect({ seed, exact, spread: candidates[0].spread }).toEqual({
        seed,
        exact: true,
        spread: Math.max(...values.values()),
      });
      for (const { move, spread, line } of candidates) {
        expect([seed, spread, spreadOfLine(whole, line)]).toEqual([seed, values.get(keyOf(move)), spread]);
      }
      wonByPassing += Number(slow.length > 1 && slow.slice(0, -1).every(({ value }) => value < values.get('pass')));
    }
    expect(wonByPassing).toBeGreaterThan(2);
  });
});

describeShared('the reference endings', () => {
  let opening;
  const open = () => (opening ??= openLexicon({ lexicon: sharedPath('reference/words.txt') }).then(openEngine));

  it('are proved, with the known values', async () => {
    const rows = readSharedTable('reference/endgames.tsv').filter(({ grade }) => grade !== 'hard');
    expect(rows.length).toBeGreaterThan(50);
    for (const { cgp, spread_change } of rows) {
      const { candidates, exact } = await analyse(await open(), parseCgp(cgp), ENOUGH);
      expect({ cgp, exact, spread: candidates[0].spread }).toEqual({ cgp, exact: true, spread: Number(spread_change) });
    }
  });

  it('are not called exact when the work allowed is too little for a proof', async () => {
    const { cgp } = readSharedTable('reference/endgames.tsv').find(({ best_move }) => best_move === 'K2 KAVA');
    const { candidates, exact } = await analyse(await open(), parseCgp(cgp), { rollouts: 100 });
    expect([exact, candidates[0].proved]).toEqual([false, 'nothing']);
  });

  it('have the same value when two workers divide the moves', async () => {
    const engine = await open();
    const pool = [engine, new Engine(engine.lexicon, engine)].map((each) => localWorker(new EngineJobs(each)));
    const { cgp, spread_change } = readSharedTable('reference/endgames.tsv').find(
      ({ best_move }) => best_move === 'B8 OLD',
    );
    const { candidates, exact } = await analyse(engine, parseCgp(cgp), { pool, seconds: 600 });
    expect([exact, candidates[0].spread]).toEqual([true, Number(spread_change)]);
  });

  it('have the same plays in the cut-down lexicon, now and after a move', async () => {
    const engine = await open();
    for (const { cgp } of readSharedTable('reference/endgames.tsv').slice(20, 40)) {
      const position = parseCgp(cgp);
      const small = playableWords(engine.gaddag, position.board, position.racks.flat());
      expect(small.cells.length).toBeLessThan(engine.gaddag.cells.length / 4);
      const root = engine.host.addGaddag(small);
      const { move } = engine.rankMoves(position).moves.at(-1);
      for (const each of [position, afterMove(position, move)].filter((next) => typeof next !== 'number')) {
        expect(engine.host.withGaddag(root, () => engine.rankMoves(each))).toEqual(engine.rankMoves(each));
      }
    }
  });

  it('give, with one tile in the bag, the chance that solving each draw gives', async () => {
    const engine = await open();
    for (const { cgp, move: text, win_prob } of [0, 6, 12].map(
      (row) => readSharedTable('reference/preendgames.tsv')[row],
    )) {
      const position = parseCgp(cgp);
      const move = parseMove(position.board, text, { exact: true });
      const unseen = unseenTiles(position);
      const leave = subtractTiles(position.racks[0], tilesUsed(move)).rest;
      let wins = 0;
      for (const [index, drawn] of unseen.entries()) {
        const racks = [unseen.toSpliced(index, 1), [...leave, drawn]];
        const scores = [position.scores[1], position.scores[0] + scoreOf(position, move)];
        const next = { ...position, board: applyPlay(position.board, move), racks, scores };
        wins += 1 - (await analyse(engine, next, { rollouts: 2000 })).candidates[0].winProbability;
      }
      const { method, candidates } = await analyse(engine, position, { rollouts: 15_000, include: [move] });
      const evaluated = candidates.find((candidate) => keyOf(candidate.move) === keyOf(move));
      expect([method, evaluated.proved, evaluated.winProbability]).toEqual(['pre-endgame', 'chance', wins / 8]);
      expect(evaluated.winProbability).toBe(Number(win_prob));
      expect(candidates[0].winProbability).toBeGreaterThanOrEqual(evaluated.winProbability);
    }
  });
});
