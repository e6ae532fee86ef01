import { expect, it } from 'vitest';
import { EMPTY_DIVISION } from '../../../tournament/division.ts';
import { fittedSchedule, resized, scheduleOf } from './schedule.ts';

const initials = (schedule) => schedule?.map((system) => ({ 'king-of-the-hill': 'h' })[system] ?? system[0]).join('');

it('fits a round robin or a knockout to the field, and leaves a double round robin alone', () => {
  const fitted = (schedule, length) =>
    initials(fittedSchedule({ ...EMPTY_DIVISION, schedule, players: Array.from({ length }, () => ({})) }));
  expect([4, 5].map((count) => fitted(['round-robin'], count))).toEqual(['rrr', 'rrrrr']);
  expect([4, 5].map((count) => fitted(['knockout'], count))).toEqual(['kk', 'kkk']);
  expect(fitted(Array(6).fill('round-robin'), 4)).toBeUndefined();
  expect(fitted(scheduleOf('swiss-knockout', 3, 4), 9)).toBeUndefined();
});

it('keeps the closing rounds last when the number changes, and those that are paired', () => {
  const schedule = scheduleOf('swiss-king', 4);
  expect([6, 2, 1, 0].map((length) => initials(resized(schedule, length, 0)))).toEqual(['sssssh', 'sh', 's', '']);
  expect(initials(resized(schedule, 3, 3))).toBe('sss');
  expect(initials(resized(schedule, 5, 4))).toBe('ssshh');
  expect(initials(resized([], 3, 2))).toBe('sss');
});
