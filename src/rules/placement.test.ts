import { expect, it } from 'vitest';
import { EMPTY_ROWS, refusal, rowsWith } from '../../test/support/games.ts';
import { parseCgp } from '../formats/cgp.ts';
import { formatMove, parseMove } from '../formats/notation.ts';
import { parseOrigin } from './coordinates.ts';
import { getLayout, layoutRows } from './layout.ts';
import { playFromPlacements } from './placement.ts';
import { scorePlay, wordsFormed } from './scoring.ts';
import { parseWord, spellWord } from './tile-text.ts';
import { blankAs } from './tiles.ts';

const empty = parseCgp(`${EMPTY_ROWS} /`).board;
const cat = parseCgp(`${rowsWith('6CAT6')} /`).board;
const score = (board, text) => scorePlay(board, parseMove(board, text), 50);
const loose = (tiles) =>
  Object.entries(tiles).map(([square, letter]) => {
    const { row, column } = parseOrigin(square, 15);
    return { row, column, tile: typeof letter === 'string' ? parseWord(cat.tileSet, letter)[0] : letter };
  });

it.each([
  [empty, '8A CAT', 'the first play must cover H8'],
  [empty, '8H A', 'the word at H8 needs at least two letters'],
  [cat, '1A DOG', 'the play at A1 touches no tile on the board'],
  [cat, '8J SALOONS', 'the word runs off the board after O8'],
  [cat, '8G COT', 'H8 already holds A'],
  [cat, '8J S', 'the word must include the T at I8'],
  [cat, '8G CAT', 'the play puts no tile on the board'],
  [cat, '8G CAT.S', 'the word has a gap at J8'],
  [cat, 'P8 AT', "'P8' is off the 15×15 board"],
])('says why and where a play is illegal (%#)', (board, text, message) => {
  expect(refusal(() => parseMove(board, text)).message).toBe(message);
});

it('counts premiums for new tiles only, cross-words, blanks as nothing, and the bingo', () => {
  expect(score(empty, '8D WINDY')).toBe(32);
  expect(score(empty, '8B NoCTUrN')).toBe(70);
  expect(score(cat, '8G CATS')).toBe(6);
  const words = wordsFormed(cat, parseMove(cat, '9H XI')).map((word) => [
    spellWord(cat.tileSet, word.tiles),
    word.score,
  ]);
  expect(words).toEqual([
    ['XI', 10],
    ['AX', 9],
    ['TI', 3],
  ]);
});

it('multiplies word premiums together', () => {
  const { board } = parseCgp(`${EMPTY_ROWS.replace('15', '1XYPHEN1UTAZON1')} /`);
  expect(score(board, '1A OXYPHENBUTAZONE')).toBe(41 * 27);
});

it('gives the same score whichever letter a blank stands for', () => {
  for (let letter = 1; letter <= 26; letter++) {
    expect(scorePlay(cat, playFromPlacements(cat, loose({ I9: blankAs(letter), H9: 'X' })), 50)).toBe(18);
  }
});

it('makes a play of loose tiles in any order, or says why not', () => {
  const play = (tiles) => formatMove(cat, playFromPlacements(cat, loose(tiles)));
  expect(play({ J8: 'S', F8: 'S' })).toBe('8F S(CAT)S');
  expect(play({ H9: 'X' })).toBe('H8 (A)X');
  expect(refusal(() => play({ H9: 'X', I10: 'I' })).code).toBe('play-not-in-line');
  expect(refusal(() => play({ H9: 'X', H11: 'I' })).message).toBe('the word has a gap at H10');
  expect(refusal(() => playFromPlacements(cat, [...loose({ H9: 'X' }), ...loose({ H9: 'Y' })])).code).toBe(
    'play-occupied',
  );
});

it.each([
  ['standard', { T: 8, D: 17, t: 12, d: 24, Q: 0, q: 0 }],
  ['super', { T: 16, D: 41, t: 20, d: 36, Q: 4, q: 8 }],
])('has the right premiums on the %s board, alike across and down', (name, counts) => {
  const rows = layoutRows(getLayout(name));
  expect(Object.fromEntries(Object.keys(counts).map((mark) => [mark, rows.join('').split(mark).length - 1]))).toEqual(
    counts,
  );
  expect(rows.map((_, column) => rows.map((row) => row[column]).join(''))).toEqual(rows);
});
