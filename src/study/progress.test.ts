import { expect, it } from 'vitest';
import { costliestMistakes, seriesOf, ticksFor, trendOf } from './progress.ts';

const game = (time, more = {}) => ({
  time,
  whole: true,
  score: 300,
  bingos: 1,
  judged: 10,
  equityLoss: 50,
  losses: {},
  ...more,
});
const valuesOf = (points) => points.map(({ value }) => value);

it('plots totals of whole games only, and loss of judged turns only, oldest first', () => {
  const records = [game(3, { score: 400, judged: 0 }), game(2, { whole: false, judged: 2 }), game(1)];
  expect(valuesOf(seriesOf(records, 'score'))).toEqual([300, 400]);
  expect(valuesOf(seriesOf(records, 'loss'))).toEqual([5, 25]);
});

it('smooths over the last ten games', () => {
  const trend = trendOf(Array.from({ length: 12 }, (_, time) => ({ time, value: time })));
  expect([trend[0].value, trend[1].value, trend[11].value]).toEqual([0, 0.5, 6.5]);
});

it('puts the costliest kind of mistake first', () => {
  const records = [
    game(1, { losses: { bingo: 30, leave: 25 } }),
    game(2, { losses: { leave: 25 } }),
    game(3, { judged: 0 }),
  ];
  expect(costliestMistakes(records)).toEqual([
    { kind: 'leave', points: 25 },
    { kind: 'bingo', points: 15 },
  ]);
  expect(costliestMistakes([])).toEqual([]);
});

it('gives an axis round ticks, even for one value', () => {
  expect([[312, 455], [0], [-6, 9]].map(ticksFor)).toEqual([
    [300, 350, 400, 450, 500],
    [0, 1],
    [-10, -5, 0, 5, 10],
  ]);
});
