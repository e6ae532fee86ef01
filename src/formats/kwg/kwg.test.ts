import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { expect, it } from 'vitest';
import { countWords } from '../../lexicon/graph.ts';
import { createLexicon } from '../../lexicon/lexicon.ts';
import { packagePath } from '../../node/files.ts';
import { InputError } from '../../rules/errors.ts';
import { randomInteger, seededRandom } from '../../rules/random.ts';
import { getTileSet } from '../../rules/tile-sets.ts';
import { formatKwg, parseKwg } from './kwg.ts';
import { decodeLexiconFile } from '../lexicon/file.ts';
import { parseLexicon } from '../lexicon/source.ts';
import { formatWordList } from '../word-list/word-list.ts';

const english = getTileSet('english');
const ENDS = 1 << 23;
const LAST = 1 << 22;
const node = (tile, flags, child = 0) => (tile << 24) | flags | child;
/** A file whose words begin at node 2. */
const kwg = (...nodes) => new Uint8Array(Uint32Array.of(LAST | 2, LAST, ...nodes).buffer);
const wordsIn = (bytes) =>
  formatWordList(parseKwg(bytes, 'test', english).lexicon)
    .trim()
    .split('\n');

it('reads nodes as the format lays them out, with lists that share a tail', () => {
  const bytes = kwg(node(1, 0, 4), node(2, LAST, 5), node(1, ENDS), node(5, ENDS | LAST));
  expect(wordsIn(bytes)).toEqual(['AA', 'AE', 'BE']);
});

it('refuses a graph of alphagrams by name, whatever its file is called', () => {
  const graphOf = (...words) => formatKwg(createLexicon('test', english, words));
  expect(() => parseLexicon(graphOf('AEINRST', 'ACT', 'DGO'), 'list.kwg', english)).toThrow(/WordSmog .* alphagrams/);
  expect(() => parseLexicon(graphOf('ACT'), 'list.kad', english)).toThrow(/WordSmog/);
  expect(wordsIn(graphOf('ACT', 'BEE'))).toEqual(['ACT', 'BEE']);
  expect(wordsIn(graphOf('ALMOST', 'BILLOWY', 'CAT'))).toHaveLength(3);
});

it('reads back what it writes, in an alphabet of more than 31 letters', () => {
  const polish = getTileSet('polish');
  const words = fc.array(fc.string({ unit: fc.constantFrom(...Array.from('AĄBŹŻ')), minLength: 2, maxLength: 21 }), {
    minLength: 1,
  });
  const property = fc.property(words, (list) => {
    const lexicon = createLexicon('test', polish, [...list, 'BA']);
    expect(parseKwg(formatKwg(lexicon), 'test', polish).lexicon).toEqual(lexicon);
  });
  fc.assert(property, { seed: 1 });
});

it('is known by its content under any name', () => {
  const bytes = formatKwg(createLexicon('test', english, ['CAT', 'DOG']));
  expect(formatWordList(parseLexicon(bytes, 'list.bin', english).lexicon)).toBe('CAT\nDOG\n');
});

it('reports keys that cannot be words', () => {
  const { report } = parseKwg(kwg(node(1, ENDS | LAST, 3), node(1, ENDS | LAST)), 'test', english);
  expect(report).toMatchObject({ words: 1, rejected: 1, rejections: [{ text: 'A', reason: 'too-short' }] });
});

it("names the tile set when it is given another language's graph", () => {
  const { lexicon } = decodeLexiconFile(readFileSync(packagePath('dist/data/spanish.lexicon')));
  expect(() => parseKwg(formatKwg(lexicon), 'test', getTileSet('german'))).toThrow(/seems to be for the spanish tiles/);
});

const chain = (length, level) => Array.from({ length }, (_, index) => level(index, index === length - 1)).flat();

it.each([
  ['an empty file', new Uint8Array(), /cut short/],
  ['part of a node', kwg(node(1, ENDS | LAST)).subarray(0, 11), /cut short: 11 bytes/],
  ['a child past the end', kwg(node(1, LAST, 9)), /node 2 points to node 9 of 3/],
  ['siblings with no end', kwg(node(1, ENDS)), /siblings of node 2 never end/],
  ['a cycle', kwg(node(1, LAST, 3), node(2, ENDS | LAST, 2)), /cycle: node 2/],
  ['siblings out of order', kwg(node(2, ENDS), node(1, ENDS | LAST)), /node 3 is out of order/],
  ['a blank', kwg(node(0, LAST, 3), node(1, ENDS | LAST)), /table of leaves/],
  ['a letter past the alphabet', kwg(node(40, LAST, 3), node(1, ENDS | LAST)), /uses 40 letters/],
  ['a very long path', kwg(...chain(50_000, (at, last) => node(1, ENDS | LAST, last ? 0 : at + 3))), /over 64 tiles/],
  [
    'a few nodes that spell a trillion words',
    kwg(...chain(40, (at, last) => [0, LAST].map((flag, tile) => node(tile + 1, ENDS | flag, last ? 0 : at * 2 + 4)))),
    /limit of 10,000,000 words/,
  ],
])('refuses %s', (_, bytes, message) => {
  expect(() => wordsIn(bytes)).toThrow(message);
});

it('reads or refuses damaged graphs, and never fails otherwise', () => {
  const words = 'AA AAH AAHED CARE CARED CARES CAT CATS DOG DOGS QI QUIZ QUIZZES ZA'.split(' ');
  const whole = formatKwg(createLexicon('test', english, words));
  const miscounted = [];
  let refused = 0;
  for (let seed = 0; seed < 4000; seed++) {
    const random = seededRandom(seed);
    const bytes = whole.slice(0, seed % 10 === 0 ? randomInteger(random, whole.length) : undefined);
    for (let left = 1 + (seed % 3); left > 0; left--) {
      bytes[randomInteger(random, whole.length)] ^= 1 << randomInteger(random, 8);
    }
    try {
      const { lexicon, report } = parseKwg(bytes, 'test', english);
      if (countWords(lexicon.graph) !== report.words) miscounted.push(seed);
    } catch (error) {
      if (!(error instanceof InputError)) throw new Error(`seed ${seed}`, { cause: error });
      refused++;
    }
  }
  expect(miscounted).toEqual([]);
  expect(refused).toBeGreaterThan(1000);
  expect(refused).toBeLessThan(3900);
});
