import { expect, it } from 'vitest';
import { after, dealt, onlyTiles } from '../../test/support/games.ts';
import { clocksAt, gameState, nextDeadline } from './game-state.ts';
import { undo } from './game.ts';
import { checkTime, pauseClock, resumeClock } from './referee.ts';

const MINUTE = 60_000;
const timed = (clock, rules = {}, tileSet) =>
  dealt('VETTAGE/QUIZSON', { tileSet, rules: { ...rules, clock: { initialMs: MINUTE, ...clock } } });
const penalties = (game) =>
  game.events.filter(({ kind }) => kind === 'time-penalty').map(({ seat, score }) => [seat, score]);
const left = (game, now) => clocksAt(gameState(game), now).remainingMs;

const ENDINGS = {
  resigning: ['resign'],
  'a triple challenge': ['challenge'],
  'scoreless turns': Array(6).fill('-'),
};

it.each(Object.keys(ENDINGS))('charges each minute of overtime once when the game ends by %s', (ending) => {
  for (const [over, cost] of [
    [0, []],
    [1, [[0, -10]]],
    [MINUTE, [[0, -10]]],
    [MINUTE + 1, [[0, -20]]],
  ]) {
    const game = after(timed({}, { challenge: 'triple' }), ['8G VET', ...ENDINGS[ending]], { now: MINUTE + over });
    expect(penalties(game)).toEqual(cost);
    expect(checkTime(game, 1e12)).toBe(game);
  }
});

it('loses an abandoned game, with the penalty capped at the most overtime', () => {
  const start = timed({ maxOvertimeMs: MINUTE });
  expect(nextDeadline(gameState(start))).toBe(2 * MINUTE + 1);
  expect(checkTime(start, 2 * MINUTE)).toBe(start);
  const game = checkTime(start, 60 * MINUTE);
  expect(gameState(game)).toMatchObject({ scores: [-10, 0], result: { reason: 'time', winners: [1] } });
  expect(after(start, ['8G VET'], { now: 60 * MINUTE })).toEqual(game);
  expect(nextDeadline(gameState(game))).toBeUndefined();
});

it('lets the penalty change the winner', () => {
  const game = after(timed({ maxOvertimeMs: null }, {}, onlyTiles('VETTAGEQUIZSON')), ['8D VETTAGE'], {
    now: 15 * MINUTE,
  });
  expect(gameState(game)).toMatchObject({ scores: [130 - 140, 0], result: { reason: 'out', winners: [1] } });
});

it('counts running out of time on an out-play as accepting it', () => {
  const start = timed({ maxOvertimeMs: MINUTE }, { challenge: 'double' }, onlyTiles('VETTAGEQUIZSON'));
  const game = checkTime(after(start, ['8D VETTAGE'], { now: 0 }), 60 * MINUTE);
  expect(gameState(game)).toMatchObject({ scores: [130, -10], result: { reason: 'out' } });
});

it('adds the increment for a move, but not for a turn lost to a challenge', () => {
  const played = after(timed({ incrementMs: 5000 }, { challenge: 'double' }), ['8G VET'], { now: 2000 });
  expect(left(played, 3000)).toEqual([63_000, 59_000]);
  expect(left(after(played, ['challenge'], { now: 4000 }), 4500)).toEqual([62_500, 58_000]);
});

it("spends each turn's allowance before the player's own time, and does not carry it over", () => {
  const start = timed({ allowanceMs: 10_000, maxOvertimeMs: 0 });
  expect(nextDeadline(gameState(start))).toBe(70_001);
  const game = after(after(start, ['-'], { now: 1000 }), ['-'], { now: 26_000 });
  expect(left(game, 37_000)).toEqual([59_000, 45_000]);
});

it('charges nobody for a pause, a takeback or a clock that jumps back', () => {
  const paused = pauseClock(timed({}), 1000);
  expect(nextDeadline(gameState(paused))).toBeUndefined();
  const resumed = resumeClock(paused, 1e9);
  expect(left(resumed, 1e9 + 500)).toEqual([58_500, MINUTE]);
  expect(left(resumeClock(undo(after(resumed, ['-'], { now: 1e9 + 9000 })), 2e9), 2e9)).toEqual([59_000, MINUTE]);
  expect(left(after(resumed, ['-'], { now: 5 }), 5)).toEqual([59_000, MINUTE]);
});

it('times out one player after another in an abandoned game of three', () => {
  const start = dealt('//', { rules: { clock: { initialMs: MINUTE, maxOvertimeMs: 0 } } });
  expect(gameState(checkTime(start, 1.5 * MINUTE))).toMatchObject({ forfeited: [0], turn: 1, phase: 'playing' });
  expect(gameState(checkTime(start, 9 * MINUTE)).result).toEqual({ reason: 'time', winners: [2] });
});
