import { beforeAll, describe, expect, it } from 'vitest';
import { after, dealt, rowsWith } from '../../test/support/games.ts';
import { keyOfPlay } from '../../test/support/slow-plays.ts';
import { parseCgp } from '../formats/cgp.ts';
import { formatMove, parseMove } from '../formats/notation.ts';
import { openEngine } from '../node/engines.ts';
import { openLexicon } from '../node/lexicon/open.ts';
import { moverPosition } from '../rules/game-view.ts';
import { PASS } from '../rules/move.ts';
import { reviewGame } from '../study/review/review.ts';
import { Wording } from '../study/review/wording.ts';
import { analyse } from './champion/analyse.ts';
import { PLAYER_NAMES } from './levels.ts';
import { chooseMove } from './players.ts';

const keyOf = (move) => (move.kind === 'play' ? keyOfPlay(move) : `${move.kind} ${String(move.tiles)}`);
const find = (candidates, move) => candidates.find((candidate) => keyOf(candidate.move) === keyOf(move));

describe('with a full bag', () => {
  const CAT = rowsWith('6CAT6');
  const rollouts = 1500;
  let engine;
  beforeAll(async () => {
    engine = openEngine(await openLexicon());
  });

  const byPasses = (position, passes) => ({
    ...position,
    passes,
    rules: { ...position.rules, scorelessLimit: 1000, passRounds: 2 },
  });
  const choice = async (level, position) =>
    formatMove(position.board, await chooseMove(engine, position, { level, rollouts }));

  it.each(['static', 'learned', 'champion'])(
    'the %s player takes a won ending, and avoids a lost one',
    async (level) => {
      const ahead = parseCgp(`${CAT} DEGILOR/ 60/10 5`);
      expect(await choice(level, ahead)).toBe('-');
      expect(await choice(level, byPasses(ahead, 3))).toBe('-');
      expect(await choice(level, byPasses(ahead, 1))).toMatch(/^\w+ /);
      expect(await choice(level, parseCgp(`${CAT} QZAEIUU/ 12/10 5`))).toBe('-QZ');
      for (const zeros of [4, 5])
        expect(await choice(level, parseCgp(`${CAT} IIIUUVV/ 10/60 ${zeros}`))).toMatch(/^\w+ /);
      // An exchange breaks a run of passes.
      expect(await choice(level, byPasses(parseCgp(`${CAT} IIIUUVV/ 10/60 3`), 3))).toMatch(/^-\w/);
    },
  );

  it('rates a won ending as certain, and a fifth zero from behind as lost', async () => {
    const { candidates } = await analyse(engine, parseCgp(`${CAT} DEGILOR/ 60/10 5`), { rollouts });
    expect(candidates[0]).toMatchObject({ move: PASS, winProbability: 1 });
    const behind = parseCgp(`${CAT} IIIUUVV/ 10/60 4`);
    const include = [parseMove(behind.board, '-IIIUUVV'), PASS];
    const analysis = await analyse(engine, behind, { rollouts: 4000, include });
    for (const move of include) expect(find(analysis.candidates, move).winProbability).toBeLessThan(0.01);
  });

  it.each([
    ['5', '-'],
    ['4', '-'],
    ['0', '-'],
    ['0', 'H1 DGLORIE(A)'],
    ['0', 'I8 (T)GDLORIE'],
  ])('leaves the other chances alone, after %s zeros, when %s is added', async (zeros, text) => {
    const position = parseCgp(`${CAT} DEGILOR/ 60/10 ${zeros}`);
    const plain = await analyse(engine, position, { rollouts });
    const { candidates } = await analyse(engine, position, { rollouts, include: [parseMove(position.board, text)] });
    for (const { move, winProbability, winError } of plain.candidates) {
      expect(Math.abs(find(candidates, move).winProbability - winProbability)).toBeLessThanOrEqual(3 * winError);
    }
  });

  it.each(PLAYER_NAMES)('the %s player keeps to a limit on exchanges', async (level) => {
    const position = parseCgp(`${rowsWith('7V7')} QVWWJXZ/ 0/0 0`);
    const limited = (exchanges) => ({ ...position, exchanges, rules: { ...position.rules, exchangeLimit: 3 } });
    expect([await choice(level, limited([2, 3])), await choice(level, limited([3, 0]))]).toEqual([
      expect.stringMatching(/^-\w/),
      '-',
    ]);
  });

  it.each([
    ['DEGILOR/', '60/10 5', 'J3 GOLDIER', 'end-missed'],
    ['IIIUUVV/', '10/60 4', '-IIIUUVV', 'end-allowed'],
    ['IIIUUVV/', '10/60 5', '-IIIUUVV', 'end-early'],
  ])('the review of %s at %s faults %s', async (racks, scores, move, kind) => {
    const game = after(dealt(racks, { rows: CAT, scores }), [move]);
    const { verdict } = (await reviewGame(engine, game, { rollouts })).turns[0];
    expect(verdict).toMatchObject({ grade: expect.stringMatching(/mistake|blunder/), reason: { kind } });
    expect(verdict.best.move.kind).toBe(kind === 'end-missed' ? 'pass' : 'play');
    expect(new Wording().loss(verdict)).toMatch(/^−\d+(\.\d)?% to win$/);
  });

  it('the review calls a winning pass best, and does not take a withdrawn play for one', async () => {
    const three = after(dealt('AEINRST/DEGILOR', { rows: CAT, scores: '10/60', rules: { preset: 'german' } }), [
      '-',
      '-',
      '-',
    ]);
    const lastVerdict = async (game) => (await reviewGame(engine, game, { rollouts: 600 })).turns.at(-1).verdict;
    expect(moverPosition(three).passes).toBe(3);
    expect(await lastVerdict(after(three, ['-']))).toMatchObject({ grade: 'best', played: { winProbability: 1 } });
    const { played } = await lastVerdict(after(three, ['J3 GDLOIER', 'challenge'], { phonies: ['GDLOIER'] }));
    expect(played.winProbability).toBeLessThan(0.9);
  });
});
