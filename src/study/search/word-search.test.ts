import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { lexiconOf, searchOf, WORDS } from '../../../test/support/study.ts';
import { openEngine } from '../../node/engines.ts';
import { openLexicon } from '../../node/lexicon/open.ts';
import { createTileSet, fullBag } from '../../rules/tile-set.ts';
import { getTileSet, TILE_SET_NAMES } from '../../rules/tile-sets.ts';
import { parseWord, spellWord } from '../../rules/tile-text.ts';
import { subtractTiles } from '../../rules/tiles.ts';
import { CONDITION_TYPES, parseCondition, parseRange } from './conditions.ts';
import { waysToDraw } from './word-stats.ts';
import { vowelsOf } from '../../lexicon/language.ts';

async function find(search, text, sort = 'alpha') {
  const ids = await search.find({ conditions: text.split(' ').map(parseCondition), sort });
  return ids.map((id) => spellWord(search.lexicon.tileSet, search.index.tilesOf(id))).join(' ');
}

const english = await openLexicon();

describe('conditions', () => {
  const senses = { CAT: 'a small Féline', QAT: 'a shrub' };
  const search = searchOf(lexiconOf(), {
    openLexicon: async () => lexiconOf(['QI', 'CAT', 'DOG']),
    openEngine: async () => openEngine(search.lexicon, { cachesRoughLeaves: false }),
    define: async (word) => [senses[spellWord(english.tileSet, word)]].filter(Boolean).map((text) => ({ text })),
  });
  const cases = [
    ['length:5-7', 'EERIE DETRAIN NASTIER RETAINS RETINAS TRAINED'],
    ['pattern:?A*S', 'CATS'],
    ['anagram:tac?', 'ACTS CAST CATS SCAT'],
    ['anagram:QU*', 'QUA QUIZ'],
    ['subanagram:Q?A', 'AA AT QI TA ZA QAT QUA'],
    ['includes:AA', 'AA AREA'],
    ['includes-any:XZ', 'ZA AXE QUIZ'],
    ['vowels:4', 'EERIE'],
    ['consonants:0', 'AA'],
    ['points:12-', 'QAT QUA QUIZ'],
    ['lexicon:other', 'QI CAT'],
    ['front-hooks:BC', 'AT'],
    ['back-hooks:?', 'AT TA ACT CAT'],
    ['hooks:3-', 'AT'],
    ['anagrams:3', 'NASTIER RETAINS RETINAS'],
    ['probability:1', 'AT ATE AREA EERIE DETRAIN'],
    ['definition:feline', 'CAT'],
  ];

  it.each(cases)('%s', async (text, expected) => expect(await find(search, text)).toBe(expected));

  it.each(CONDITION_TYPES)('not-%s finds exactly the other words', async (type) => {
    const text = cases.find(([known]) => known.startsWith(`${type}:`))?.[0] ?? `${type}:1`;
    const [found, others] = [await find(search, text), await find(search, `not-${text}`)];
    expect([found, others]).not.toContain('');
    expect(`${found} ${others}`.split(' ').sort()).toEqual(WORDS.toSorted());
  });

  it('must all be met', async () => {
    expect(await find(search, 'includes:Q not-includes:U length:3')).toBe('QAT');
  });

  it('can be sorted by points', async () => {
    expect(await find(search, 'includes:Q', 'points')).toBe('QUIZ QAT QUA QI');
  });

  it('name the condition and the cause when they are bad', async () => {
    await expect(find(search, 'not-length:8-7')).rejects.toThrow(/^not-length: '8-7' is not a number or a range/);
    await expect(find(search, 'includes:A1')).rejects.toThrow(/^includes: '1' \(character 2/);
    expect(() => parseCondition('colour:red')).toThrow(/'colour:red' is not a condition/);
    for (const text of ['', '-', '1-2-3', '7 8', '1.5', 'x']) expect(() => parseRange(text)).toThrow(/not a number/);
  });

  it('tell a tile of two letters from two tiles', async () => {
    const spanish = searchOf(lexiconOf(['CHICO', 'COCHE', 'HOCICO'], 'spanish'));
    expect(await find(spanish, 'includes:[CH]')).toBe('COCHE CHICO');
    expect(await find(spanish, 'includes:C,H')).toBe('HOCICO');
    expect(await find(spanish, 'pattern:CH*')).toBe('CHICO');
  });

  it.each([
    ['anagram:CHORRO', 'CHORRO'],
    ['anagram:chorr?', 'CHORRO'],
    ['anagram:RRO*', 'CARRO CHORRO ORAR RARO'],
    ['anagram:AORR', 'ORAR RARO'],
    ['subanagram:CHORROA', 'OCHO CARRO CHORRO ORAR RARO'],
    ['includes:CH', 'CHATO CHORRO OCHO HOCICO'],
    ['includes-any:LL', 'LLAVE'],
    ['front-hooks:CH', 'ATO'],
    ['length:4 not-includes:RR', 'CHATO LLAVE'],
  ])('take plain digraphs in %s', async (text, expected) => {
    const spanish = searchOf(lexiconOf('ATO CARRO CHATO CHORRO HOCICO LLAVE OCHO ORAR RARO'.split(' '), 'spanish'));
    expect((await find(spanish, text)).split(' ').sort()).toEqual(expected.split(' ').sort());
  });
});

it('finds the anagrams of any letters as comparing every word does', () => {
  const word = fc.string({ unit: fc.constantFrom('A', 'B', 'C'), minLength: 2, maxLength: 6 });
  const sorted = (text) => Buffer.from(text).sort().toString();
  const property = fc.property(fc.array(word, { minLength: 1, maxLength: 60, size: 'max' }), word, (words, letters) => {
    const { index, lexicon } = searchOf(lexiconOf(words));
    const found = index.anagramsOf(parseWord(lexicon.tileSet, letters));
    expect(found.map((tiles) => spellWord(lexicon.tileSet, tiles))).toEqual(
      [...new Set(words)].filter((other) => sorted(other) === sorted(letters)).sort(),
    );
  });
  fc.assert(property, { seed: 1 });
  expect([[], Array(22).fill(1)].map((tiles) => searchOf().index.anagramsOf(tiles))).toEqual([[], []]);
});

it('counts the draws that spell a word as trying every draw does', () => {
  const letters = ['A', 'B', 'C', 'D'].map((label, at) => ({ label, count: 3 - at, value: 1 }));
  const tileSet = createTileSet({ name: 'tiny', blanks: 2, letters });
  const bag = fullBag(tileSet);
  const draws = Array.from({ length: 2 ** bag.length }, (_, mask) => bag.filter((_, at) => mask & (1 << at)));
  const property = fc.property(fc.array(fc.integer({ min: 1, max: 4 }), { minLength: 1, maxLength: 6 }), (word) => {
    const spells = (draw) =>
      draw.length === word.length && subtractTiles(word, draw.filter(Boolean)).missing.length === 0;
    const sorted = word.toSorted((a, b) => a - b);
    expect(waysToDraw(tileSet, sorted)).toBe(draws.filter(spells).length);
  });
  fc.assert(property, { seed: 1 });
});

it('knows vowels in every built-in alphabet', () => {
  const vowels = (name) => {
    const tileSet = getTileSet(name);
    return tileSet.tiles.flatMap(({ label }, tile) => (vowelsOf(tileSet)[tile] ? label : [])).join('');
  };
  expect(['english', 'polish', 'catalan'].map(vowels)).toEqual(['AEIOU', 'AĄEĘIOÓUY', 'AEIOU']);
  for (const name of TILE_SET_NAMES) expect(vowels(name).length).toBeGreaterThanOrEqual(3);
});
