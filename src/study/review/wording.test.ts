import { expect, it } from 'vitest';
import { Wording } from './wording.ts';

it.each([
  [12.4, 0.031, false, '−12 pts, −3.1% to win'],
  [0.04, 0.031, false, '−3.1% to win'],
  [3, 0.0004, false, '−3 pts'],
  [3, 0, true, '−3 pts, exactly'],
  [0.04, 0.0004, false, 'As good as the best'],
])('words a loss of %d points and %d of a win with no minus zero', (equityLoss, winLoss, exact, text) => {
  const verdict = { equityLoss, winLoss, exact, equityError: 0, winError: 0 };
  expect(new Wording().loss(verdict)).toBe(text);
  for (const language of ['es', 'fr', 'de']) expect(new Wording(language).loss(verdict)).not.toMatch(/−0\s/);
});

it('gives no sign to what rounds to zero', () => {
  expect([-0.6, -0.5, -0.4, -0, 0.4, 2].map((value) => new Wording().signed(value))).toEqual([
    '−1',
    '−1',
    '0',
    '0',
    '0',
    '+2',
  ]);
});
