import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { refusal } from '../../../test/support/games.ts';
import { fuzz } from '../../../test/support/mutate.ts';
import { ownSenses } from '../../lexicon/senses.ts';
import { getTileSet } from '../../rules/tile-sets.ts';
import { adviceOn, describeRejection } from './report.ts';
import { formatWordList, parseWordList, previewColumns, respellWords } from './word-list.ts';

const english = getTileSet('english');
const read = (source, tiles = 'english', options = {}) =>
  parseWordList(source, 'test', getTileSet(tiles), undefined, options);
const readColumn = (source, column) => read(source, 'english', { column });
const wordsOf = ({ lexicon }) => formatWordList(lexicon).trim().split('\n');
const FRUIT = ['APPLE', 'DATE', 'FIG', 'PEAR'];

const PLAIN = {
  'one word a line': 'apple\ndate\nfig\npear\n',
  'any case and order': 'Pear\nFIG\napple\ndAtE',
  'CRLF and empty lines': '\r\napple\r\n\r\ndate\r\nfig\r\npear\r\n',
  'bare carriage returns': 'apple\rdate\rfig\rpear',
  commas: 'apple, date,fig,\npear',
  semicolons: 'apple;date;fig\npear\n;\n',
  tabs: 'apple\tdate\tfig\tpear',
  spaces: 'APPLE DATE FIG PEAR',
  quotes: `"apple"\n"date",\n'fig'\n“pear”`,
  padding: '  apple \n\tdate\u00a0\nfig\npear',
  comments: '# fruit\napple\n// more\ndate # sweet\nfig\npear',
  JSON: '["apple","date",\n"fig","pear"]',
  'counts after the words': 'apple 120\ndate 31\nfig 7\npear 2',
  'counts before the words': '120 apple\n31 date\n7 fig\n2 pear',
  'numbered lines': '1. Apple\n2. Date\n3. Fig\n4. Pear',
  'marks after the words': 'APPLE\nDATE#\nFIG+\nPEAR!',
  'JSON with escapes, under a key': '{"name":"fruit","words":["\\u0061pple","date","fig","pear"]}',
  'JSON objects':
    '[{"score":9,"word":"apple"},{"score":5,"word":"date"},{"score":7,"word":"fig"},{"score":6,"word":"pear"}]',
  'JSON keys': '{"apple":1,"date":1,"fig":1,"pear":1}',
  'column names': 'word,pos\napple,noun\ndate,noun\nfig,noun\npear,noun',
  'the name of its one column': 'Word\nAPPLE\nDATE\nFIG\nPEAR',
  'the words in a later column': 'id\tmeaning\tword\n1\tred\tapple\n2\tsweet\tdate\n3\tsoft\tfig\n4\tgreen\tpear',
  'a cell of several lines':
    'word,definition\napple,"a fruit\nthat is round"\ndate,"not closed\nfig,"a ""soft"" one"\npear,',
  'definitions in the same case': 'apple a fruit\ndate sweet fruit (dried)\nfig soft fruit\npear a fruit',
  'definitions with commas': 'apple,a round, red fruit\ndate,a fruit, sweet\nfig,a fruit\npear,a fruit',
  'hooks that are sometimes missing': 'd\tAPPLE\tst\n\tDATE\tdrs\n\t-FIG\ts\ns\t·PEAR·#\tlst',
  'hooks parted by spaces': 'd APPLE st\nDATE drs\nFIG s\ns PEAR lst',
  "Zyzzyva's questions and answers": 'Q: AELPP\nA: APPLE\n\nQ: ADET\nA: DATE\n\nQ: FGI\nA: FIG\n\nQ: AEPR\nA: PEAR\n',
};
const TITLED = {
  'a title': 'My fruit list\n\napple\ndate\nfig\npear',
  'a title above definitions':
    'Fruit Words (2019). 4 words.\n\nAPPLE\ta fruit [n -S]\nDATE\ta fruit [n]\nFIG\ta fruit [n]\nPEAR\ta fruit [n]',
  'two titles above definitions':
    'Fruit Words\nPublished by nobody\nAPPLE a fruit [n -S]\nDATE a fruit [n]\nFIG a fruit [n]\nPEAR a fruit [n]',
  'column names under a title': 'sep=;\nReport;\n;\nWord;Score\napple;9\ndate;5\nfig;7\npear;6',
  'unknown names above numbers': 'fruit,price\napple,9\ndate,5\nfig,7\npear,6',
  'unknown names above capitals': 'Fruit,Colour\nAPPLE,red\nDATE,brown\nFIG,blue\nPEAR,green',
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
      fc.array(entry, { minLength: 4, maxLength: 40 }),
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

describe('lines that hold more than a word', () => {
  it.each([
    ['bcf\tAA\thls\ncdfgjk\tAB\tabosy', 'AA AB'],
    ['bcf\tAA\thls', 'AA'],
    ['Word,Type\nCAT,noun\nRUN,verb', 'CAT RUN'],
    ['Word,Class\ncat,noun\nrun,verb', 'CAT RUN'],
    ['CAT\tfeline\nDOG\tcanine', 'CAT DOG'],
    ['CAT A SMALL ANIMAL\nDOG A PET', 'CAT DOG'],
    ['CAT: small animal\nDOG: pet', 'CAT DOG'],
    ['QI\nZO#\nEW+\nZA!', 'EW QI ZA ZO'],
    ['QI\nZO*\n-ING\nanti-', 'QI'],
    ['900 QI\n850 ZA', 'QI ZA'],
    ['rough, cindery lava [n -S]\tAA\nan abdominal muscle [n -S]\tAB', 'AA AB'],
    ['Q: AA\nA: rough lava [n -S] AA\n\nQ: AB\nA: a muscle [n -S] AB\nA: the soul [n -S] BA', 'AA AB BA'],
    ['IQ   QI#\nACT  ACT\n     CAT+\n', 'ACT CAT QI'],
    ['QI, cat, act', 'ACT CAT QI'],
    ['WORD\ta unit\nWORK\ttoil', 'WORD WORK'],
    ['Word,Score\nCAT,5\nTotal,5\nAverage,5', 'CAT'],
    ['a small animal,cat\na pet,dog', 'CAT DOG'],
    ['12\tbcf\tAA\thls\trough lava [n -S]\n7\tcdfgjk\tAB\tabosy\ta muscle [n -S]', 'AA AB'],
    ['CAT\tfeline\nWORD\tunit\nZOO\tpark', 'CAT WORD ZOO'],
    ['AA AB AD AE AG AH\nAI AL AM AN AR\nAS AT', 'AA AB AD AE AG AH AI AL AM AN AR AS AT'],
    [
      'CAT a pet\nDOG a pet\nHEN a bird\nANT an insect\nBEE an insect\nOWL a bird\nExported by me',
      'ANT BEE CAT DOG HEN OWL',
    ],
    ['cat 5\ndog 5\nhen 6\nant 3\nbee 5\nice cream 14', 'ANT BEE CAT DOG HEN'],
    ['cat\ndog\nhen\nrun,verb', 'CAT DOG HEN'],
    ['cat,5\ntotal,5\ndog,5', 'CAT DOG TOTAL'],
  ])('takes only the words of %j', (text, words) => {
    expect(wordsOf(read(text)).join(' ')).toBe(words);
  });

  it('knows a heading, and leaves out a last row of totals', () => {
    const list = read('Word,Score\nCAT,5\nDOG,5\nTotal,10');
    expect(wordsOf(list)).toEqual(['CAT', 'DOG']);
    expect(list.report.rejections).toEqual([{ line: 4, text: 'Total,10', reason: 'total' }]);
  });

  it.each([
    'cat dog hen\nfox owl',
    'cat\tfeline\ndog\tcanine',
    'cat,noun\nrun,verb',
    'cat,NOUN\nrun,VERB',
    'feline\tCAT\ncanine\tDOG',
    'ACT CAT a pet [n -S]\nDGO DOG a pet [n -S]',
    'CAT SMALL ANIMAL\nDOG PET',
    'AEINRST\tRETAINS\nACT\tCAT',
  ])('asks which column of %j has the words', (text) => {
    expect(refusal(() => read(text))).toMatchObject({ code: 'unclear-column', details: { line: 1 } });
  });

  it('names the line and the options that settle it, and obeys them', () => {
    const text = '# pets\ncat,feline\ndog,canine';
    expect(refusal(() => read(text)).message).toBe(
      "line 2: it is not clear which of 'cat,feline' is the word; import the list with --column 1 for 'cat', --column 2 for 'feline', or --column all if each is one",
    );
    expect(previewColumns(Buffer.from(text))).toEqual([
      ['cat', 'feline'],
      ['dog', 'canine'],
    ]);
    expect([1, '2', 'all'].map((column) => wordsOf(readColumn(text, column)).join(' '))).toEqual([
      'CAT DOG',
      'CANINE FELINE',
      'CANINE CAT DOG FELINE',
    ]);
    expect(wordsOf(readColumn('cat dog hen\nfox owl', 'all'))).toEqual(['CAT', 'DOG', 'FOX', 'HEN', 'OWL']);
    expect(wordsOf(readColumn('Rack,Answer\nact,cat\ndgo,dog', 'answer'))).toEqual(['CAT', 'DOG']);
    for (const column of [0, 3, 'answer']) expect(refusal(() => readColumn(text, column)).code).toBe('unknown-column');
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
    expect(Object.fromEntries(read(PLAIN['a cell of several lines']).definitions)).toEqual({
      APPLE: 'a fruit that is round',
      DATE: '"not closed',
      FIG: 'a "soft" one',
    });
  });

  it('finds them before the word, after hooks, and with commas in them', () => {
    const texts = [
      'a pet, furry [n]\tCAT',
      's\tCAT\tes\ta pet, furry [n]\t12',
      'CAT,a pet, furry [n]',
      'CAT,"a pet, furry [n]",5',
    ];
    for (const text of texts) expect(read(`${text}\n${text}`).definitions.get('CAT')).toBe('a pet, furry [n]');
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

  it('drops the accents of borrowed words for plain tiles, and says so', () => {
    const list = read('Señor\nÅngström\nŒuvre\ncafe\u0301');
    expect(wordsOf(list)).toEqual(['ANGSTROM', 'CAFE', 'OEUVRE', 'SENOR']);
    expect(adviceOn(list.report)).toEqual([
      expect.stringMatching(/^4 words lost their accents \('Señor' is SENOR\).*--tiles/),
    ]);
  });

  it('keeps them where an accent makes another letter, and when a list moves to other tiles', () => {
    expect(wordsOf(read('señor\nhaus', 'german'))).toEqual(['HAUS']);
    expect(wordsOf(respellWords(read('año\nchorro', 'spanish').lexicon, english))).toEqual(['CHORRO']);
  });

  it('points to the encoding when letters come out wrong', () => {
    const bytes = Buffer.from('kot\ng\xb1ska\n\xb6led\xbc', 'latin1');
    expect(adviceOn(read(bytes, 'polish', { encoding: 'latin1' }).report).join()).toContain('--encoding');
    expect(wordsOf(read(bytes, 'polish'))).toEqual(['GĄSKA', 'KOT', 'ŚLEDŹ']);
  });
});

describe('bad input', () => {
  it('counts and shows each entry that cannot be a word', () => {
    const { report } = read(`cat\r\na\r\ndon't\r\nice cream\r\n${'z'.repeat(22)}\r\nłódź\r\ndog\r\nCAT\r\nant\r\nbee`);
    expect(report).toMatchObject({ words: 4, duplicates: 1, rejected: 5 });
    expect(report.rejections.map((rejection) => describeRejection(rejection, english))).toEqual([
      "line 2: 'a' is shorter than 2 tiles",
      "line 3: 'don't' cannot be spelled with the english tiles",
      "line 4: 'ice cream' is more than one word",
      `line 5: '${'z'.repeat(22)}' is longer than 21 tiles`,
      "line 6: 'łódź' cannot be spelled with the english tiles",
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

  it('refuses JSON that is cut short', () => {
    expect(refusal(() => read('["cat","do')).code).toBe('bad-json-list');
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
