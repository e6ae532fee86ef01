import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { fuzz } from '../../test/support/mutate.ts';
import { ownSenses } from '../lexicon/senses.ts';
import { MAX_WORDS } from '../lexicon/word-buffer.ts';
import { getTileSet } from '../rules/tile-sets.ts';
import { describeRejection, formatWordList, parseWordList } from './word-list.ts';

const english = getTileSet('english');
const read = (source, tiles = 'english') => parseWordList(source, 'test', getTileSet(tiles));
const wordsOf = ({ lexicon }) => formatWordList(lexicon).trim().split('\n');
const FRUIT = ['APPLE', 'DATE', 'FIG', 'PEAR'];

const PLAIN = {
  'one word a line': 'apple\ndate\nfig\npear\n',
  'any case and order': 'Pear\nFIG\napple\ndAtE',
  'CRLF and empty lines': '\r\napple\r\n\r\ndate\r\nfig\r\npear\r\n',
  'bare carriage returns': 'apple\rdate\rfig\rpear',
  commas: 'apple, date,fig,\npear',
  semicolons: 'apple;date\nfig;pear\n;\n',
  tabs: 'apple\tdate\nfig\tpear',
  spaces: 'APPLE DATE FIG PEAR',
  quotes: `"apple","date"\n'fig'\n“pear”`,
  padding: '  apple \n\tdate\u00a0\nfig\npear',
  comments: '# fruit\napple\n// more\ndate # sweet\nfig\npear',
  JSON: '["apple","date",\n"fig","pear"]',
  'counts after the words': 'apple 120\ndate 31\nfig 7\npear 2',
};
const TITLED = {
  'a title': 'My fruit list\n\napple\ndate\nfig\npear',
  'a title above definitions':
    'Fruit Words (2019). 4 words.\n\nAPPLE\ta fruit [n -S]\nDATE\ta fruit [n]\nFIG\ta fruit [n]\nPEAR\ta fruit [n]',
  'two titles above definitions':
    'Fruit Words\nPublished by nobody\nAPPLE a fruit [n -S]\nDATE a fruit [n]\nFIG a fruit [n]\nPEAR a fruit [n]',
  'column names': 'word,pos\napple,noun\ndate,noun\nfig,noun\npear,noun',
  'column names under a title': 'sep=;\nReport;\n;\nWord;Score\napple;9\ndate;5\nfig;7\npear;6',
  'the words in a later column': 'id\tmeaning\tword\n1\tred\tapple\n2\tsweet\tdate\n3\tsoft\tfig\n4\tgreen\tpear',
  'a cell of several lines':
    'word,definition\napple,"a fruit\nthat is round"\ndate,"not closed\nfig,"a ""soft"" one"\npear,',
};

describe('the forms of a list', () => {
  it.each(Object.entries(PLAIN))('reads %s', (_, text) => {
    const list = read(text);
    expect(wordsOf(list)).toEqual(FRUIT);
    expect(list.report).toEqual({ words: 4, duplicates: 0, rejected: 0, rejections: [] });
  });

  it.each(Object.entries(TITLED))('reads %s, and reports what it passed over', (_, text) => {
    const list = read(text);
    expect(wordsOf(list)).toEqual(FRUIT);
    expect(new Set(list.report.rejections.map(({ reason }) => reason))).toEqual(new Set(['title']));
  });

  it('does not take words for column names', () => {
    expect(wordsOf(read('word,work,world,count\nworm'))).toEqual(['COUNT', 'WORD', 'WORK', 'WORLD', 'WORM']);
  });

  it('reads any mixture of separator, case, quoting and encoding alike', () => {
    const encodings = [(text) => Buffer.from(text), (text) => Buffer.from(`\ufeff${text}`, 'utf16le')];
    const entry = fc.tuple(fc.stringMatching(/^[a-z]{2,21}$/), fc.boolean(), fc.constantFrom('', '"'));
    const property = fc.property(
      fc.array(entry, { minLength: 1, maxLength: 40 }),
      fc.constantFrom('\n', '\r\n', ',', ', ', ';', '\t'),
      fc.constantFrom(...encodings),
      (entries, separator, encode) => {
        const written = entries.map(([word, upper, mark]) => mark + (upper ? word.toUpperCase() : word) + mark);
        const expected = [...new Set(entries.map(([word]) => word.toUpperCase()))].toSorted();
        const list = read(encode(written.join(separator)));
        expect(wordsOf(list)).toEqual(expected);
        expect(list.report.duplicates).toBe(entries.length - expected.length);
      },
    );
    fc.assert(property, { seed: 1, numRuns: 300 });
  });
});

describe('definitions', () => {
  const ZYZZYVA = [
    'AAH to exclaim [v -ED, -ING, -S] / a cry [n -S]',
    'AAHED <aah=v> [v]',
    'OOH like {aah=n} [interj]',
    'AB <ba=n> [n]',
    'BA <ab=n> [n]',
    'ZA',
  ].join('\n');

  it("reads Zyzzyva's form and follows its links, even in a loop", () => {
    const list = read(ZYZZYVA);
    expect(wordsOf(list)).toEqual(['AAH', 'AAHED', 'AB', 'BA', 'OOH', 'ZA']);
    const texts = (word) => ownSenses(list.definitions, word).map(({ text }) => text);
    expect(ownSenses(list.definitions, 'AAH')).toEqual([
      { text: 'to exclaim', partOfSpeech: 'verb', inflections: '-ED, -ING, -S' },
      { text: 'a cry', partOfSpeech: 'noun', inflections: '-S' },
    ]);
    expect(['AAHED', 'OOH', 'AB', 'ZA'].map(texts)).toEqual([
      ['AAH, to exclaim'],
      ['like aah (a cry)'],
      ['BA, AB'],
      [],
    ]);
  });

  it('takes them from their column', () => {
    expect(Object.fromEntries(read(TITLED['a cell of several lines']).definitions)).toEqual({
      APPLE: 'a fruit that is round',
      DATE: '"not closed',
      FIG: 'a "soft" one',
    });
  });

  it('keeps escape sequences out of them', () => {
    expect(read('AA lava \u001b[2J [n]\nAB a muscle [n]').definitions.get('AA')).toBe('lava \ufffd[2J [n]');
  });
});

describe('alphabets', () => {
  it.each([
    ['spanish', 'canción\nAÑO\nan\u0303o\nchorro', ['AÑO', 'CANCION', 'CHORRO']],
    ['catalan', 'col·legi\ncoŀlegi\nany\nquè', ['ANY', 'COL·LEGI', 'QUE']],
    ['german', 'Abgründe\nabgru\u0308nde\nStraße', ['ABGRÜNDE', 'STRASSE']],
    ['french', 'cœur\nété', ['COEUR', 'ETE']],
    ['turkish', 'ılık\nilik\nİLİK', ['ILIK', 'İLİK']],
    ['arabic', 'كتاب\nﻛﺘﺎﺏ', ['كتاب']],
  ])('spells %s in its own tiles', (tiles, text, words) => {
    const list = read(text, tiles);
    expect(wordsOf(list)).toEqual(words);
    expect(list.report.rejected).toBe(0);
  });
});

describe('bad input', () => {
  it('counts and shows each entry that cannot be a word', () => {
    const { report } = read(`cat\r\na\r\ndon't\r\nice cream\r\n${'z'.repeat(22)}\r\ncafé\r\ndog\r\nCAT\r\nant\r\nbee`);
    expect(report).toMatchObject({ words: 4, duplicates: 1, rejected: 5 });
    expect(report.rejections.map((rejection) => describeRejection(rejection, english))).toEqual([
      "line 2: 'a' is shorter than 2 tiles",
      "line 3: 'don't' cannot be spelled with the english tiles",
      "line 4: 'ice cream' is more than one word",
      `line 5: '${'z'.repeat(22)}' is longer than 21 tiles`,
      "line 6: 'café' cannot be spelled with the english tiles",
    ]);
  });

  it('counts them all, but keeps only the first thousand', () => {
    const { report } = read(`cat\n${'x1\n'.repeat(1500)}`);
    expect([report.rejected, report.rejections.length]).toEqual([1500, 1000]);
  });

  it('refuses a list with no words', () => {
    expect(() => read('')).toThrow('the list holds no words');
    expect(() => read('слово\nигра')).toThrow(/no words; line 1: 'слово' cannot be spelled/);
  });

  it('refuses a list past the limit', () => {
    expect(() => read('aa\n'.repeat(MAX_WORDS + 1))).toThrow('limit of 10,000,000 words');
  });

  it.each([' ', ',', '"', '[a ', ' #', 'a', '<a='])('gets through a very long run of %j', (piece) => {
    for (const head of ['cat\ndog\nant ', 'word,definition\ncat,a pet\nant,']) {
      expect(wordsOf(read(`${head}${piece.repeat(200_000)}1`))).toContain('CAT');
    }
  });

  it('reads or refuses damaged lists, and what it reads can be written and read again', () => {
    const samples = [...Object.values(PLAIN), ...Object.values(TITLED)];
    const counts = fuzz(samples, 1500, read, (list) => {
      expect(wordsOf(list)).toHaveLength(list.report.words);
      expect(wordsOf(read(formatWordList(list.lexicon)))).toEqual(wordsOf(list));
    });
    expect(counts.read).toBeGreaterThan(1000);
  });
});
