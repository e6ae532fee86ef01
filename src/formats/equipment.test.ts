import { describe, expect, it } from 'vitest';
import { ALPHABETS, refusal } from '../../test/support/games.ts';
import { fuzz } from '../../test/support/mutate.ts';
import { getLayout } from '../rules/layout.ts';
import { formatTiles, scanTiles } from '../rules/tile-text.ts';
import { blankAs } from '../rules/tiles.ts';
import { parseLayout, parseTileSet } from './equipment-file.ts';
import { formatLayout, formatTileSet, MAX_EQUIPMENT_BYTES } from './equipment.ts';

const TILES = 'version: 1\nname: Cymraeg\nfold: ÂÁ A\n? 2 0\nA 10 1\nCH 1 5 # one tile\nŴ 1 8\n';
const BOARD = 'name: tiny\nstart: A2\nT.d\n.D.\nq.Q\n';

describe('tile sets', () => {
  it.each(ALPHABETS)('writes $name and reads it back', (tileSet) => {
    expect(parseTileSet(formatTileSet(tileSet))).toEqual(tileSet);
  });

  it.each([
    ['CRLF and a byte order mark', Buffer.from(`\ufeff${TILES.replaceAll('\n', '\r\n')}`)],
    ['UTF-16', Buffer.from(`\ufeff${TILES}`, 'utf16le')],
    ['decomposed accents', TILES.normalize('NFD')],
    ['a row of sums', `${TILES}\nTotal,14,14`],
    ...['Blank', '(blank)', 'Blank tile', 'JOKER', '_', '*'].map((name) => [
      `${name} for the blank`,
      TILES.replace('? 2 0', `${name},2,0`),
    ]),
    ['small letters', TILES.replace('CH', 'ch').replace('Ŵ', 'ŵ')],
    ['quoted cells with semicolons', TILES.replace(/^(\S+) (\d+) (\d+)/gm, '"$1";"$2";"$3";;')],
    [
      'a title and its own order of columns',
      'name: Cymraeg\nfold: ÂÁ A\nMy tiles\nPoints,Letter,Count\n0,?,2\n1,A,10\n5,CH,1\n8,Ŵ,1',
    ],
  ])('reads a file with %s', (_, source) => {
    expect(parseTileSet(source)).toEqual(parseTileSet(TILES));
  });

  it('reads a file in Latin-1, or in the encoding that it is told', () => {
    const labels = (...args) => parseTileSet(...args).tiles.map(({ label }) => label);
    expect(labels(Buffer.from('Z 1 1\nÆ 1 6\nØ 2 5\nÅ 2 4', 'latin1'))).toEqual(['?', 'Z', 'Æ', 'Ø', 'Å']);
    expect(labels(Buffer.from('A 9 1\n\xa3 2 3', 'latin1'), 'own', 'windows-1250')).toEqual(['?', 'A', 'Ł']);
  });

  it('pairs I with ı when the set has İ', () => {
    expect(parseTileSet('I 4 2\nİ 7 1').tiles.map(({ lower }) => lower)).toEqual(['?', 'ı', 'i']);
  });

  it.each([
    ['A 1 1\nB one 3', /^line 2: 'B one 3' is not a tile, its count and its value/],
    ['A 1 1\n\na 2 2', /^line 3: the tile 'A' is listed twice/],
    ['A 1 1\nB 1 101', /^line 2: the value of B must be/],
    ['A 1 1\n[ 1 1', /^line 2: '\[' cannot be a tile/],
    ['A 1 1\nB 1 1 a', /^line 2: /],
    ['CH 1 1 c', /^line 1: .*lengths differ/],
    ['A 1 1\n? 1 3', /^line 2: a blank is worth 0/],
    ['A 1 1\nMydło 2 0', /^line 2: 'Mydło' is worth 0: write \? if it is the blank/],
    ['A 1 1\nBlank 2 1', /^line 2: a blank is worth 0/],
    ['version: 2\nA 1 1', /^line 1: this release reads version 1/],
    ['colour: red\nA 1 1', /^line 1: 'colour' is not a setting/],
    ['fold: É ?\nA 1 1', /'É' cannot be folded/],
    ['A 600 1\nB 600 1', /^line 2: .*1 to 1000 tiles/],
    [`${formatTileSet(ALPHABETS.at(-1))}Ω̈ 1 1`, /1 to 63 letters, not 64/],
    ['', /1 to 63 letters, not 0/],
    [' '.repeat(MAX_EQUIPMENT_BYTES + 1), /the limit is 64 kB/],
  ])('names the fault (%#)', (text, message) => {
    expect(refusal(() => parseTileSet(text)).message).toMatch(message);
  });

  it('survives damaged text, and any set that it gives can write and read its own tiles', () => {
    const counts = fuzz([TILES, 'direction: rtl\nب 3 1\nI 1 1 ı\nL·L 1 1\nL 2 2'], 3000, parseTileSet, (tileSet) => {
      expect(parseTileSet(formatTileSet(tileSet))).toEqual(tileSet);
      const letters = [...tileSet.tiles.keys()].slice(1);
      const tiles = letters.flatMap((first) =>
        letters.flatMap((second) => [first, second, blankAs(first), blankAs(second)]),
      );
      expect(scanTiles(tileSet, formatTiles(tileSet, tiles), 'exact')).toEqual(tiles);
    });
    expect(Math.min(counts.read, counts.refused)).toBeGreaterThan(100);
  });
});

describe('boards', () => {
  it('reads the premiums and the starting square, with or without spaces', () => {
    const layout = parseLayout(BOARD);
    expect(layout).toMatchObject({
      size: 3,
      start: { row: 1, column: 0 },
      wordMultipliers: [3, 1, 1, 1, 2, 1, 1, 1, 4],
    });
    expect(parseLayout('start: A2\nT . d\n.,D,.\nq\t.\tQ', 'tiny')).toEqual(layout);
  });

  it.each(['standard', 'super'])('writes %s and reads it back', (name) => {
    expect(parseLayout(formatLayout(getLayout(name)))).toEqual(getLayout(name));
  });

  it.each([
    ['...\n..\n...', 'row 2 has 2 squares, not 3'],
    ['...\n.x.\n...', "row 2: 'x' is not a square; use . d t q D T Q"],
    ['.\n'.repeat(22), 'a board has 3 to 21 rows, not 22'],
    ['start: D1\n...\n...\n...', "line 1: 'D1' is off the 3×3 board"],
  ])('names the fault (%#)', (text, message) => {
    expect(refusal(() => parseLayout(text)).message).toBe(message);
  });

  it('survives damaged text', () => {
    const counts = fuzz([BOARD], 2000, parseLayout, (layout) =>
      expect(parseLayout(formatLayout(layout))).toEqual(layout),
    );
    expect(Math.min(counts.read, counts.refused)).toBeGreaterThan(100);
  });
});
