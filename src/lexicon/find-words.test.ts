import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { createTileSet } from '../rules/tile-set.ts';
import { getTileSet } from '../rules/tile-sets.ts';
import { formatTiles, parseWord } from '../rules/tile-text.ts';
import { createLexicon, groupByAlphagram, hooksOf } from './lexicon.ts';
import { findWords, matchWords, mergeMatches } from './find-words.ts';

const english = getTileSet('english');
const lexiconOf = (tiles, words) => createLexicon('test', getTileSet(tiles), words.split(' '));
const small = lexiconOf('english', 'AT TA ACT CAT CATS SCAT TACT QAT HAT CHAT');
const found = (...args) => findWords(...args).map(({ word, score }) => `${word} ${score}`);

it('sorts by score, length or alphabet, with ties in alphabet order', () => {
  const order = (sort) => findWords(small, 'qcats', { sort }).map(({ word }) => word);
  expect(order()).toEqual(['QAT', 'CATS', 'SCAT', 'ACT', 'CAT', 'AT', 'TA']);
  expect(order('length')).toEqual(['CATS', 'SCAT', 'ACT', 'CAT', 'QAT', 'AT', 'TA']);
  expect(order('alpha')).toEqual(['ACT', 'AT', 'CAT', 'CATS', 'QAT', 'SCAT', 'TA']);
});

it('uses a blank only for a letter that the rack lacks', () => {
  expect(found(small, 'CAT?', { exact: true })).toEqual(['CATs 5', 'ChAT 5', 'sCAT 5', 'TACt 5']);
});

it("counts a pattern's letters as on the board, and keeps its blanks", () => {
  expect(found(small, 'AT', { pattern: 'C*' })).toEqual(['CAT 5']);
  expect(found(small, 'A', { pattern: 'q?T' })).toEqual(['qAT 2']);
  expect(found(small, '', { pattern: '?AT' })).toEqual(['QAT 12', 'HAT 6', 'CAT 5']);
});

it('agrees with a search of every word', () => {
  const text = (letters, minLength, maxLength) =>
    fc.string({ unit: fc.constantFrom(...Array.from(letters)), minLength, maxLength });
  const VALUES = { A: 1, B: 3, K: 5, Z: 10 };
  const valueOf = (letters) => letters.reduce((sum, letter) => sum + VALUES[letter], 0);

  function slowScore(word, rack, pattern, exact) {
    if (!new RegExp(`^${pattern.replaceAll('?', '.').replaceAll('*', '.*')}$`).test(word)) return undefined;
    const onBoard = pattern.match(/\w/g) ?? [];
    const left = [...onBoard, ...Array.from(rack)];
    const take = (tile) => left.includes(tile) && left.splice(left.indexOf(tile), 1);
    const natural = Array.from(word).filter(take);
    const blanks = word.length - natural.length;
    const fits = blanks <= left.filter((tile) => tile === '?').length && (!exact || left.length === blanks);
    return fits ? valueOf(natural) : undefined;
  }

  let hits = 0;
  const words = fc.uniqueArray(text('ABKZ', 2, 5), { minLength: 30, maxLength: 120 });
  const patterns = fc.oneof(fc.constant('*'), text('ABZ?**', 1, 4));
  const property = fc.property(words, text('ABKZ?', 1, 7), patterns, fc.boolean(), (list, rack, pattern, exact) => {
    const expected = list
      .toSorted()
      .map((word) => [word, slowScore(word, rack, pattern, exact)])
      .filter(([, score]) => score !== undefined);
    const actual = findWords(createLexicon('test', english, list), rack, { pattern, exact, sort: 'alpha' });
    expect(actual.map(({ word, score }) => [word.toUpperCase(), score])).toEqual(expected);
    hits += expected.length;
  });
  fc.assert(property, { seed: 1, numRuns: 500 });
  expect(hits).toBeGreaterThan(1000);
});

describe('alphabets', () => {
  it('never makes a CH of a C and an H, nor the reverse', () => {
    const spanish = lexiconOf('spanish', 'CHOCHO OCHO OH');
    expect(found(spanish, '[CH]OOCH')).toEqual(['O[CH]O 7', 'OH 5']);
    expect(found(spanish, '?[ch]oo', { min: 4 })).toEqual(['[CH]O[ch]O 7']);
    expect(found(spanish, 'OO', { pattern: '?CH?' })).toEqual(['O[CH]O 7']);
  });

  it('finds the words of each reading of digraphs that a person types plainly', () => {
    const spanish = lexiconOf('spanish', 'CARO CARRO CHORRO COCHO LELA LLAVE RARO');
    const typed = (rack, options) =>
      matchWords(spanish, rack, { sort: 'alpha', ...options }).map(({ tiles }) => formatTiles(spanish.tileSet, tiles));
    expect(typed('llave')).toEqual(['LELA', '[LL]AVE']);
    expect(typed('carro')).toEqual(['CARO', 'CA[RR]O', 'RARO']);
    expect(typed('CHORRO', { exact: true })).toEqual(['[CH]O[RR]O']);
    expect(typed('chchoo')).toEqual(['CO[CH]O']);
    expect(typed('llave?')).toContain('[LL]AVE');
    expect([typed('l,lave'), typed('[LL]ave')]).toEqual([['LELA'], ['[LL]AVE']]);
    expect(typed('chllrr'.repeat(33))).toEqual([]);
    expect(findWords(spanish, 'LLAVE').map(({ word }) => word)).toEqual(['LELA']);
  });

  it('reads Catalan tiles with or without brackets', () => {
    const catalan = lexiconOf('catalan', 'ANY IL·LA QUE');
    expect(found(catalan, 'al·linyque')).toEqual(['I[L·L]A 12', 'A[NY] 11', '[QU]E 9']);
    expect(found(catalan, 'A[L·L]I[NY][QU]E')).toHaveLength(3);
  });

  it('never lets U stand for Ü, however the Ü is typed', () => {
    const german = lexiconOf('german', 'ABGRÜNDE GRUND');
    expect(found(german, 'BGRUNDE', { pattern: 'A*' })).toEqual([]);
    expect(found(german, 'bgru\u0308nde', { pattern: 'A*' })).toEqual(['ABGRÜNDE 16']);
  });

  it('keeps the two Turkish letters I apart', () => {
    const turkish = lexiconOf('turkish', 'ILIK İLİK');
    expect(found(turkish, 'ilik')).toEqual(['İLİK 4']);
    expect(found(turkish, 'ılık')).toEqual(['ILIK 6']);
    expect(found(turkish, 'LK??')).toEqual(['ıLıK 2', 'iLiK 2']);
  });

  it('marks a blank in Arabic, which has no case', () => {
    expect(found(lexiconOf('arabic', 'كتاب'), 'كتا?')).toEqual(['كتا[?ب] 7']);
  });

  it('works with 63 letters', () => {
    const labels = Array.from({ length: 63 }, (_, index) => String.fromCharCode(0x4e00 + index));
    const letters = labels.map((label) => ({ label, count: 1, value: 1 }));
    const words = labels.map((label) => label + labels[62]);
    const lexicon = createLexicon('test', createTileSet({ name: 'wide', blanks: 2, letters }), words);
    expect(findWords(lexicon, `?${labels[62]}`)).toHaveLength(63);
    expect(found(lexicon, labels[31] + labels[62])).toEqual([`${words[31]} 2`]);
  });
});

it('groups anagrams under their alphagram', () => {
  const groups = groupByAlphagram(matchWords(small, 'CATS', { min: 3 }));
  const spelled = groups.map(({ alphagram, words }) => [alphagram, ...words.map(({ tiles }) => tiles)]);
  expect(spelled.map((group) => group.map((tiles) => formatTiles(english, tiles)))).toEqual([
    ['ACST', 'CATS', 'SCAT'],
    ['ACT', 'ACT', 'CAT'],
  ]);
});

it('merges the matches of two lists in order', () => {
  const lists = [small, lexiconOf('english', 'AS ACTS')].map((lexicon) => matchWords(lexicon, 'CATS'));
  const words = mergeMatches(lists, 'alpha').map(({ tiles }) => formatTiles(english, tiles));
  expect(words).toEqual(['ACT', 'ACTS', 'AS', 'AT', 'CAT', 'CATS', 'SCAT', 'TA']);
});

it('finds front and back hooks', () => {
  const hooks = (word) => Object.values(hooksOf(small, parseWord(english, word))).map((t) => formatTiles(english, t));
  expect(['AT', 'CaT', 'QAT', 'ZZ'].map(hooks)).toEqual([
    ['CHQ', ''],
    ['S', 'S'],
    ['', ''],
    ['', ''],
  ]);
});

it('names what is wrong with a rack, a pattern or an order', () => {
  expect(() => findWords(small, 'CA7')).toThrow("'7' (character 3 of 'CA7') is not a tile");
  expect(() => findWords(small, 'A'.repeat(201))).toThrow('limit of 200 tiles');
  expect(() => findWords(small, 'CAT', { pattern: '?'.repeat(22) })).toThrow('longer than 21 squares');
  expect(() => findWords(small, 'CAT', { sort: 'size' })).toThrow("not 'size'");
});
