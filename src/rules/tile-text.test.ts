import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { after, ALPHABETS, dealt, refusal } from '../../test/support/games.ts';
import { describeShared, readSharedTable } from '../../test/support/shared.ts';
import { gameState } from './game-state.ts';
import { formatTiles, parseRack, parseWord, scanTiles, spellWord } from './tile-text.ts';
import { getTileSet, TILE_SET_NAMES } from './tile-sets.ts';
import { blankAs, isBlank, rackTileOf } from './tiles.ts';

const labels = (name, parse, text) =>
  parse(getTileSet(name), text)
    .map((tile) => formatTiles(getTileSet(name), [tile]))
    .join(' ');

describe.each(ALPHABETS)('$name', (tileSet) => {
  const letter = fc.integer({ min: 1, max: tileSet.tiles.length - 1 });
  const words = fc.array(fc.oneof(letter, letter.map(blankAs)), { maxLength: 21 });

  it('reads back any tiles that it writes, composed or decomposed', () => {
    const property = fc.property(words, fc.constantFrom('NFC', 'NFD'), (tiles, form) => {
      const rack = tiles.map(rackTileOf);
      expect(scanTiles(tileSet, formatTiles(tileSet, tiles).normalize(form), 'exact')).toEqual(tiles);
      expect(parseRack(tileSet, formatTiles(tileSet, rack).normalize(form))).toEqual(rack);
    });
    fc.assert(property, { seed: 1 });
  });

  it('reads each letter in lower case as that letter', () => {
    for (const [tile, { lower }] of [...tileSet.tiles.entries()].slice(1))
      expect(parseWord(tileSet, lower)).toEqual([tile]);
  });
});

it('has an alphabet of the greatest size among those tested', () => {
  expect(ALPHABETS.at(-1).tiles).toHaveLength(64);
});

it.each([
  ['english', parseWord, 'valiant', 'V A L I A N T'],
  ['english', parseWord, 'VALIaNT', 'V A L I a N T'],
  ['english', parseRack, 'a, b?c', 'A B ? C'],
  ['spanish', parseWord, 'churro', '[CH] U [RR] O'],
  ['spanish', parseRack, 'CH[CH]', 'C H [CH]'],
  ['catalan', parseRack, 'L·LNYQUL', '[L·L] [NY] [QU] L'],
  ['catalan', parseWord, 'coŀla', 'C O [L·L] A'],
  ['turkish', parseWord, 'ılık', 'I L I K'],
  ['turkish', parseWord, 'ilik', 'İ L İ K'],
  ['turkish', parseWord, 'Kıi', 'K ı i'],
  ['german', parseWord, 'straße', 'S T R A S S E'],
  ['french', parseWord, 'cœur', 'C O E U R'],
  ['greek', parseWord, 'φως', 'Φ Ω Σ'],
  ['arabic', parseWord, 'ب[?ا]ب', 'ب [?ا] ب'],
])('reads %s text (%#)', (name, parse, text, tiles) => {
  expect(labels(name, parse, text)).toBe(tiles);
});

it('names a character that is no tile, and its place', () => {
  expect(refusal(() => parseRack(getTileSet('spanish'), 'ABK')).message).toBe(
    "'K' (character 3 of 'ABK') is not a tile in the spanish set",
  );
  for (const text of ['[CH', '[]', '[?]', '[AB]'])
    expect(refusal(() => parseRack(getTileSet('spanish'), text)).code).toBe('unknown-tile');
});

it('never lets C and H tiles stand for a CH', () => {
  const tileSet = getTileSet('spanish');
  expect(refusal(() => after(dealt('[CH]OOCHEE/', { tileSet }), ['8G CHOCHO'])).details.tiles).toBe('[CH]');
  expect(gameState(after(dealt('?[CH]OO/', { tileSet }), ['8G [CH]O[ch]O'])).scores[0]).toBe(14);
});

it('never lets U stand for Ü', () => {
  const tileSet = getTileSet('german');
  const game = after(dealt('AN/BGRUNDE', { tileSet }), ['8H AN']);
  expect(refusal(() => after(game, ['H8 ABGRÜNDE'])).details.tiles).toBe('Ü');
  expect(spellWord(tileSet, parseWord(tileSet, 'abgru\u0308nde'))).toBe('ABGRÜNDE');
  expect(parseWord(tileSet, 'ABGRüNDE').filter(isBlank)).toHaveLength(1);
});

describeShared('the published tile sets', () => {
  it.each(TILE_SET_NAMES)('%s has the same tiles in the same order', (name) => {
    const rows = readSharedTable('tilesets.tsv').filter((row) => row.set === name);
    const published = rows.map(({ tile, count, value }) => `${tile} ${count} ${value}`);
    expect(getTileSet(name).tiles.map(({ label, count, value }) => `${label} ${count} ${value}`)).toEqual(published);
  });
});
