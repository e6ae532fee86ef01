import { describe, expect, it } from 'vitest';
import { readFileSync } from 'node:fs';
import { refusal } from '../../../test/support/games.ts';
import { describeShared, sharedPath } from '../../../test/support/shared.ts';
import { emptyLeaves, leaveNumber, leaveNumberSteps, UNITS_PER_POINT } from '../../lexicon/leaves.ts';
import { randomInteger, seededRandom } from '../../rules/random.ts';
import { createTileSet } from '../../rules/tile-set.ts';
import { getTileSet } from '../../rules/tile-sets.ts';
import { parseRack } from '../../rules/tile-text.ts';
import { sortTiles } from '../../rules/tiles.ts';
import { formatKlv } from '../kwg/klv.ts';
import { encodeLeaves, parseLeaves } from './leaves.ts';

const tileSet = createTileSet({
  name: 'four',
  blanks: 1,
  letters: Array.from('ABCD', (label) => ({ label, count: 3, value: 1 })),
});
const learned = emptyLeaves(tileSet, 2, true);
learned.values.forEach((_, index) => (learned.values[index] = index === 0 ? 0 : ((index * 37) % 200) - 100));

const entryFor = (leaves, tiles, text) =>
  leaves.values[leaveNumber(leaveNumberSteps(tiles.tiles.length), sortTiles(parseRack(tiles, text)))];

describe('leave values', () => {
  it('read back the same from our own form', () => {
    const odds = [[1.5, 20]];
    expect(parseLeaves(encodeLeaves({ ...learned, odds }), tileSet)).toEqual({ ...learned, odds });
  });

  it('are written to KLV2 as the sum of their parts', () => {
    const table = parseLeaves(formatKlv(learned, tileSet), tileSet);
    const parts = ['A', 'A', 'D', 'AA', 'AD', 'AD'].map((text) => entryFor(learned, tileSet, text));
    expect(entryFor(table, tileSet, 'AAD')).toBe(parts.reduce((sum, part) => sum + part));
    expect(parseLeaves(formatKlv(table, tileSet), tileSet)).toEqual(table);
  });

  it.each([encodeLeaves(learned), formatKlv(learned, tileSet)])('are refused for another tile set', (bytes) => {
    expect(refusal(() => parseLeaves(bytes, getTileSet('german'))).message).toMatch(/german/);
  });

  it.each([encodeLeaves(learned), formatKlv(learned, tileSet)])(
    'are read or refused cleanly however they are damaged',
    (whole) => {
      const random = seededRandom(1);
      let refused = 0;
      for (let run = 0; run < 1500; run++) {
        const bytes = whole.slice(0, run % 10 === 0 ? randomInteger(random, whole.length) : undefined);
        for (let hits = 1 + (run % 3); hits > 0; hits--)
          bytes[randomInteger(random, bytes.length)] = randomInteger(random, 256);
        if (refusal(() => parseLeaves(bytes, tileSet))) refused++;
      }
      expect(refused).toBeGreaterThan(500);
    },
  );
});

describeShared("another program's KLV2", () => {
  it('is read', () => {
    const english = getTileSet('english');
    const leaves = parseLeaves(readFileSync(sharedPath('reference/CSW21.klv2')), english);
    const points = (text) => entryFor(leaves, english, text) / UNITS_PER_POINT;
    expect(points('?')).toBeGreaterThan(20);
    expect(points('QU')).toBeGreaterThan(points('Q'));
    expect(points('UUUVVW')).toBeLessThan(-30);
  });
});
