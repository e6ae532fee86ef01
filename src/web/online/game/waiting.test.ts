import { expect, it } from 'vitest';
import { waitOf } from './waiting.ts';

const [HOUR, DAY] = [3_600_000, 86_400_000];
const theirs = {
  yourTurn: false,
  turnAt: 0,
  deadline: null,
  nudgeAt: 0,
  claimAt: 14 * DAY,
  nudged: false,
  acceptAt: null,
};
const yours = { ...theirs, yourTurn: true, nudgeAt: null, claimAt: null };

it('offers a nudge after six hours, then gives the day of a claim, and offers the claim on that day', () => {
  expect(waitOf(theirs, 6 * HOUR - 1, false)).toBeUndefined();
  expect(waitOf(theirs, 6 * HOUR, false)).toEqual({ kind: 'nudge' });
  const nudged = { ...theirs, nudged: true, nudgeAt: 2 * DAY };
  expect(waitOf(nudged, DAY, false)).toEqual({ kind: 'claimFrom', at: 14 * DAY });
  expect(waitOf(nudged, 14 * DAY - 1, false)).toEqual({ kind: 'nudge' });
  expect(waitOf(nudged, 14 * DAY, false)).toEqual({ kind: 'claim' });
  expect(waitOf({ ...nudged, claimAt: null, deadline: 3 * DAY }, DAY, false)).toBeUndefined();
});

it('tells the mover of a nudge unless it is muted, and of a claim a week ahead', () => {
  expect(waitOf(yours, DAY, false)).toBeUndefined();
  expect(waitOf({ ...yours, nudged: true }, DAY, false)).toEqual({ kind: 'nudged' });
  expect(waitOf({ ...yours, nudged: true }, DAY, true)).toBeUndefined();
  expect(waitOf(yours, 7 * DAY, true)).toEqual({ kind: 'moveBy', at: 14 * DAY });
  expect(waitOf({ ...yours, deadline: 20 * DAY }, 7 * DAY, false)).toBeUndefined();
});

it('tells both sides when an out-play will be accepted', () => {
  for (const turn of [yours, theirs]) {
    expect(waitOf({ ...turn, acceptAt: 2 * DAY }, DAY, false)).toEqual({ kind: 'accepts', at: 2 * DAY });
  }
});
