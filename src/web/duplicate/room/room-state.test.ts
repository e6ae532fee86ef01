import { expect, it } from 'vitest';
import { withMessage, withMove, withReply } from './room-state.ts';

const reply = (fields) => ({ version: 2, round: 1, phase: 'open', moves: [null], submitted: 3, now: 0, ...fields });

it('keeps the later version, whichever way it came', () => {
  const first = withReply(undefined, reply(), 0, 0);
  const later = withMessage(first, { version: 4, round: 2, phase: 'open' });
  expect(later).toMatchObject({ version: 4, round: 2, submitted: 0 });
  expect(withMessage(later, { version: 3, round: 1, phase: 'closed' })).toBe(later);
  const slow = withReply(later, reply({ moves: ['8H AT'] }), 0, 0);
  expect(slow).toMatchObject({ version: 4, round: 2, submitted: 0, moves: ['8H AT'] });
  expect(withMove(slow, 3, 'H8 AX').moves).toEqual(['8H AT', null, 'H8 AX']);
});

it('lets no slow reply disturb the clock, but follows a device whose time was changed', () => {
  const first = withReply(undefined, reply({ now: 60_050 }), 0, 100);
  expect(first.clockOffset).toBe(60_000);
  expect(withReply(first, reply({ now: 61_050 }), 1000, 9000).clockOffset).toBe(60_000);
  expect(withReply(first, reply({ now: 70_000 }), 70_000, 70_000).clockOffset).toBe(0);
});
