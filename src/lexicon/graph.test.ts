import fc from 'fast-check';
import { expect, it } from 'vitest';
import { formatWordList } from '../formats/word-list/word-list.ts';
import { getTileSet } from '../rules/tile-sets.ts';
import { parseWord } from '../rules/tile-text.ts';
import { wordsInBoth, wordsOnlyIn } from './compare.ts';
import { countWords, forEachEdge, targetOf } from './graph.ts';
import { createLexicon, hasWord } from './lexicon.ts';

// In alphabet order, with a letter on each side of the 32-bit masks' boundary.
const LETTERS = 'ABŹŻ';
const polish = getTileSet('polish');
const word = fc.string({ unit: fc.constantFrom(...Array.from(LETTERS)), minLength: 2, maxLength: 5 });
const list = fc.array(word, { maxLength: 150, size: 'max' });
const lexiconOf = (words) => createLexicon('test', polish, words);
const wordsOf = (lexicon) => formatWordList(lexicon).split('\n').slice(0, -1);
const sorted = (words) => [...new Set(words)].toSorted((a, b) => (a < b ? -1 : 1));

it('holds exactly the words given, in any order and with repeats', () => {
  const property = fc.property(list, word, (words, other) => {
    const lexicon = lexiconOf(words);
    expect(wordsOf(lexicon)).toEqual(sorted(words));
    expect(countWords(lexicon.graph)).toBe(sorted(words).length);
    expect(hasWord(lexicon, parseWord(polish, other))).toBe(words.includes(other));
  });
  fc.assert(property, { seed: 1 });
});

it('has one state for each different set of endings', () => {
  const property = fc.property(list, (words) => {
    const { graph } = lexiconOf(words);
    const states = new Set([graph.root]);
    for (const state of states) forEachEdge(graph, state, (_, edge) => states.add(targetOf(edge)));
    const prefixes = ['', ...words.flatMap((text) => Array.from(text, (_, at) => text.slice(0, at + 1)))];
    const endingsOf = (prefix) =>
      sorted(
        words.filter((text) => text !== prefix && text.startsWith(prefix)).map((text) => text.slice(prefix.length)),
      );
    expect(states.size).toBe(new Set(prefixes.map((prefix) => endingsOf(prefix).join())).size);
  });
  fc.assert(property, { seed: 2, numRuns: 50 });
});

it('tells which words two lists share', () => {
  const property = fc.property(list, list, (a, b) => {
    expect(wordsOf(wordsOnlyIn(lexiconOf(a), lexiconOf(b)))).toEqual(sorted(a.filter((text) => !b.includes(text))));
    expect(wordsOf(wordsInBoth(lexiconOf(a), lexiconOf(b)))).toEqual(sorted(a.filter((text) => b.includes(text))));
  });
  fc.assert(property, { seed: 3, numRuns: 50 });
  expect(() => wordsOnlyIn(lexiconOf([]), createLexicon('other', getTileSet('english'), []))).toThrow('alphabets');
});
