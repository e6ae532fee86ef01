import fc from 'fast-check';
import { expect, it } from 'vitest';
import { rowWindow } from './row-window.ts';

it('covers all of the list that is in view with a few rows, however long the list is', () => {
  const [rowHeight, view] = [56, 740];
  const covers = fc.property(fc.integer({ min: 1, max: 3_000_000 }), fc.nat(1000), (rows, thousandths) => {
    const { height } = rowWindow(rows, rowHeight, 0, view);
    const scrolled = Math.round(((height + view) * thousandths) / 1000) - view;
    const { first, count, top } = rowWindow(rows, rowHeight, scrolled, view);
    expect(top).toBeLessThanOrEqual(Math.max(scrolled, 0));
    expect(top + count * rowHeight).toBeGreaterThanOrEqual(Math.min(scrolled + view, height));
    expect(first + count).toBeLessThanOrEqual(rows);
    expect(count).toBeLessThan(24);
  });
  fc.assert(covers, { seed: 1 });
});
