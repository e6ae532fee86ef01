import { expect, it } from 'vitest';
import { getLayout } from '../../rules/layout.ts';
import { getTileSet } from '../../rules/tile-sets.ts';
import { centredOn, moveViewport, revealing, WHOLE_BOARD } from './zoom.tsx';

const board = { layout: getLayout('standard'), tileSet: getTileSet('english') };
const near = (scale, x, y) => ({ scale, x: expect.closeTo(x), y: expect.closeTo(y) });

it('keeps what is between the fingers under them', () => {
  const point = { x: 0.25, y: 0.5 };
  expect(moveViewport(WHOLE_BOARD, point, point, 2)).toEqual({ scale: 2, x: 0.125, y: 0.25 });
  expect(moveViewport(WHOLE_BOARD, point, { x: 0.5, y: 0.25 }, 2)).toEqual({ scale: 2, x: 0, y: 0.375 });
});

it('never leaves the board, nor its range of scales', () => {
  const [start, end] = [0, 1].map((place) => ({ x: place, y: place }));
  expect(moveViewport({ scale: 2, x: 0.4, y: 0.4 }, end, start)).toEqual({ scale: 2, x: 0.5, y: 0.5 });
  expect(moveViewport({ scale: 2, x: 0.4, y: 0.4 }, end, end, 0.1)).toEqual(WHOLE_BOARD);
  expect(moveViewport(WHOLE_BOARD, start, start, 100).scale).toBe(3);
});

it('pans only as far as it must to show a square', () => {
  const middle = centredOn(board, [{ row: 7, column: 7 }], 3);
  expect(middle).toEqual(near(3, 5 / 15, 5 / 15));
  expect(revealing(middle, board, [{ row: 6, column: 9 }])).toEqual(near(3, 5 / 15, 5 / 15));
  expect(revealing(middle, board, [{ row: 2, column: 11 }])).toEqual(near(3, 7 / 15, 2 / 15));
});

it('finds the first column on the right in Arabic', () => {
  const arabic = { ...board, tileSet: getTileSet('arabic') };
  expect(centredOn(arabic, [{ row: 0, column: 0 }], 2)).toEqual(near(2, 0.5, 0));
});
