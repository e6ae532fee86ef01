import fc from 'fast-check';
import { expect, it } from 'vitest';
import { scanTiles } from '../rules/tile-text.ts';
import { getTileSet, TILE_SET_NAMES } from '../rules/tile-sets.ts';
import { letterOf } from '../rules/tiles.ts';
import { Speller } from './speller.ts';

function slowSpelling(tileSet, word) {
  try {
    const tiles = scanTiles(tileSet, word, 'spelling').map(letterOf);
    return tiles.length < 2 ? 'too-short' : tiles;
  } catch {
    return 'not-in-alphabet';
  }
}

it.each(TILE_SET_NAMES)('spells %s words just as the scanner does', (name) => {
  const tileSet = getTileSet(name);
  const speller = new Speller(tileSet);
  const own = [...tileSet.tiles.slice(1).flatMap(({ label, lower }) => [label, lower]), ...Object.keys(tileSet.folds)];
  const pieces = fc.constantFrom(...own, ...own.map((text) => text.normalize('NFD')), ...Array.from('-é·ßŀ\u0301'));
  const property = fc.property(fc.string({ unit: pieces, minLength: 1, maxLength: 6 }), (word) => {
    const length = speller.spell(word);
    const spelling = typeof length === 'number' ? Array.from(speller.letters.subarray(0, length)) : length;
    expect(spelling).toEqual(slowSpelling(tileSet, word));
  });
  fc.assert(property, { seed: 1, numRuns: 400 });
});
