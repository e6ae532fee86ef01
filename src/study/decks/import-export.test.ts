import fc from 'fast-check';
import Papa from 'papaparse';
import { describe, expect, it } from 'vitest';
import { cardboxFile, lexiconOf, NOW, readData, searchOf, sqliteFile } from '../../../test/support/study.ts';
import { InputError } from '../../rules/errors.ts';
import { DAY, newCard } from '../cards/card.ts';
import { gradeCard } from '../cards/schedule.ts';
import { parseStudyList } from './study-list.ts';
import { formatCards, parseCards } from './import-export.ts';

const lexicon = lexiconOf();
const { index } = searchOf(lexicon);
const read = (content, options = {}) =>
  parseCards(typeof content === 'string' ? Buffer.from(content) : content, {
    search: searchOf(lexicon),
    fileName: 'list.txt',
    now: NOW,
    readData,
    ...options,
  });
const questions = async (content, options) =>
  (await read(content, options)).cards.map((card) => card.question).join(' ');
const card = (kind, question, note, language = 'english') => newCard(language, { kind, question }, NOW, note);
const answered = (before, grade) => ({ ...gradeCard(before, grade, NOW - DAY), grade: undefined, changed: NOW });

const CARDS = [
  { ...answered(card('anagram', 'AEINRST', 'a, "b"; ü'), 'good'), words: 3 },
  answered(card('hook', 'AT', '# one'), 'again'),
  card('judge', 'ZO'),
  { ...card('anagram', 'ACT', 'missed'), due: NOW },
];

describe.each([
  ['csv', ','],
  ['anki', '\t'],
])('%s', (format, delimiter) => {
  it('comes back with every schedule', async () => {
    expect(await read(formatCards(CARDS, format, index).text)).toEqual({ format, cards: CARDS });
  });

  it('has no cell that a spreadsheet would run, and gives each note back as it was', async () => {
    const note = fc.string({ unit: fc.constantFrom(...'=+-@\'",;#a1( '.split('')), maxLength: 8 });
    const property = fc.asyncProperty(note, async (text) => {
      const cards = [card('anagram', 'ACT', text)];
      const file = formatCards(cards, format, index).text;
      expect(Papa.parse(file, { delimiter }).data.flat().join('\n')).not.toMatch(/^\s*[=+\-@]/m);
      expect((await read(file)).cards).toEqual(cards);
    });
    await fc.assert(property, { seed: 1, numRuns: 300, examples: [['=1+1'], ["'=1"], ['"a"']] });
  });

  it('is read or refused with a cause, wherever it is cut', async () => {
    const { text } = formatCards(CARDS, format, index);
    const failures = [];
    for (let end = 0; end < text.length; end += 3)
      await read(text.slice(0, end)).catch((error) => failures.push(error));
    expect(failures.length).toBeGreaterThan(0);
    expect(failures.filter((error) => !(error instanceof InputError))).toEqual([]);
  });
});

describe('CSV', () => {
  it('finds the questions after a quoted cell that holds the delimiter', async () => {
    expect(await questions('"deck, name",question,answer\n"one, two",ACT,CAT\n')).toBe('ACT');
  });

  it('also holds removed cards and other languages, which Anki does not get', async () => {
    const cards = [card('anagram', 'C[CH]IO', '', 'spanish'), { ...card('anagram', 'AT'), removed: true }];
    expect((await read(formatCards(cards, 'csv', index).text)).cards).toEqual(cards);
    expect(formatCards(cards, 'anki', index).count).toBe(0);
  });

  it('reads as a spreadsheet saves it', async () => {
    const text = 'My cards;;;\r\n\r\nStability;Question;Reviewed;Difficulty\r\n2,5; cat ;2030-01-10 08:00;5\r\n;;;\r\n';
    const reviewed = Date.UTC(2030, 0, 10, 8);
    expect((await read(text)).cards).toMatchObject([
      { question: 'ACT', reviewed, due: reviewed + 2.5 * DAY, words: 2 },
    ]);
  });

  it('reads thousands however they are set apart, and takes no row of totals for a card', async () => {
    const rows = ['1,234.5', '1.234,5', '1 234,5'].map((days) => `AT;2030-01-01;${days};5;3;English.`);
    const text = ['question;reviewed;stability;difficulty;reviews;language', ...rows].join('\n');
    expect((await read(text)).cards).toMatchObject(rows.map(() => ({ stability: 1234.5, language: 'english' })));
    await expect(read(`${text}\nTotal;;3703.5;15;9`)).rejects.toThrow(/^line 5: the reviews '9'/);
  });

  it.each([
    ['AT,,01/02/2030,2,5', /^line 3: the reviewed '01\/02\/2030' should be a time with its year first/],
    ['AT,,2030-02-30,2,5', /^line 3: the reviewed/],
    ['AT,,2099-01-01,2,5', /^line 3: .* a time in the past/],
    ['AT,,2030-01-01,0,5', /^line 3: the stability '0'/],
    ['AT,,2030-01-01,2,NaN', /^line 3: the difficulty 'NaN'/],
    ['AT,riddle', /^line 3: the kind 'riddle'/],
    ['A7', /^line 3: '7'/],
    ['"AT', /^line 3: a quotation mark/],
    ['AT,,2030-01-01,2,5,5', /^line 3: the row has more cells/],
  ])('refuses %s', async (row, message) => {
    await expect(read(`question,kind,reviewed,stability,difficulty\nAA\n${row}\n`)).rejects.toThrow(message);
  });
});

it('reads the notes that Anki itself exports', async () => {
  const text = `#separator:tab\n#html:true\n#guid column:1\n#notetype column:2\n#deck column:3\n#tags column:6
"a#b"\tBasic\tRackful\t<b>tac</b>&nbsp;\tACT<br>CAT\t
c\tBasic\tRackful\t_AT_\t"BAT\nCAT"\trackful::english::hook
d\tBasic\tRackful\tÑU?\tyes\tmarked rackful::spanish::judge\n`;
  expect((await read(text)).cards).toEqual([
    card('anagram', 'ACT'),
    card('hook', 'AT'),
    card('judge', 'ÑU', '', 'spanish'),
  ]);
});

describe('an Anki file with its answers first', () => {
  it.each(['', '#columns:Back\tFront\n', '#columns:Front\tBack\n'])('is read under the header %j', async (header) => {
    const rows = ['ACT<br>CAT\tACT', 'RETAINS, NASTIER\tA E I N R S T', 'QI a force\tIQ', 'BAT\t_AT_', 'no\tZO?'];
    expect((await read(`#separator:tab\n${header}${rows.join('\n')}`)).cards).toEqual([
      ...['ACT', 'AEINRST', 'IQ'].map((question) => card('anagram', question)),
      card('hook', 'AT'),
      card('judge', 'ZO'),
    ]);
  });

  it('keeps its schedules when the first two columns of an export are swapped', async () => {
    const swapped = formatCards(CARDS, 'anki', index).text.replace(
      /^(#columns:|(?!#))([^\t\n]*)\t([^\t]*)/gm,
      '$1$3\t$2',
    );
    expect(swapped).toContain('ACT CAT\tACT\t');
    expect((await read(swapped)).cards).toEqual(CARDS);
  });

  it('is refused where neither side is a question for the other', async () => {
    await expect(read('#separator:tab\nA C T\tpet\nsmall pet\tCAT\n')).rejects.toThrow(
      /^line 3: 'small pet' is several words, not a question/,
    );
  });
});

describe("another program's deck", () => {
  const GUIDS = ['f8Kq;2]Lx0', '#b7Tz!9wQe', 'Q4m&x9(Rr1'];
  const withGuids = (rows, quote = '') => rows.map((row, at) => `${quote}${GUIDS[at]}${quote}\t${row}`).join('\n');
  const ROWS = ['AEINRST\tRETAINS NASTIER', 'IQ\tQI', 'ACT\tACT, CAT'];

  it.each([
    ['a heading', 'Front,Back\nAEINRST,RETAINS\nIQ,QI\nACT,"ACT, CAT"'],
    ['a heading in German, under a title', `Meine Karten\nVorderseite\tRückseite\n${ROWS.join('\n')}`],
    ['its answers first', 'Back;Front\nRETAINS;AEINRST\nQI;IQ\nCAT;ACT'],
    ["a heading below Anki's lines", `#separator:tab\nFront\tBack\n${ROWS.join('\n')}`],
    ['only fronts', 'Front\nAEINRST\nIQ\nACT'],
    ['a comment', `Front\tBack\n# mine\tall\n${ROWS.join('\n')}`],
    ['GUIDs', `#separator:tab\n#guid column:1\n${withGuids(ROWS)}`],
    ['quoted GUIDs', `#separator:tab\n#guid column:1\n${withGuids(ROWS, '"')}`],
    ['GUIDs that no line declares', `#separator:tab\n${withGuids(ROWS)}`],
    ['GUIDs under a heading', `guid\tFront\tBack\n${withGuids(ROWS)}`],
    ['GUIDs and nothing to name them', withGuids(ROWS)],
    ['GUIDs and definitions', withGuids(['RETAINS\tkeeps', 'QI\ta force', 'CAT\ta pet'].map((row) => `Basic\t${row}`))],
  ])('with %s gives each card and no other, as a file and as a list to study', async (_, text) => {
    expect(await questions(text)).toBe('AEINRST IQ ACT');
    const { words, rejected } = parseStudyList(text, index);
    expect([words.map((word) => Array.from(word).sort().join('')).join(' '), rejected]).toEqual(['AEINRST IQ ACT', 0]);
  });

  it.each(['#separator:tab', 'Front\tBack', 'ACT\tCAT'])(
    'refuses a blank under %j, until the column is given',
    async (top) => {
      for (const front of ['AEINRS?', '?AEINRS', 'AEINRS_', 'A E I N R S ?']) {
        const text = `${top}\n${front}\tRETAINS<br>NASTIER\n`;
        await expect(read(text)).rejects.toThrow(/^line 2: .* has a blank.*--column 2/);
        expect(() => parseStudyList(text, index)).toThrow(/^line 2: .* has a blank/);
        expect(await questions(text, { column: '2' })).toMatch(/^(ACT )?AEINRST$/);
      }
    },
  );

  it('takes a question mark for a judgement only where something says so', async () => {
    expect((await read('Front,Back\nZO?,no\nQI?,Valid\n')).cards).toEqual([card('judge', 'ZO'), card('judge', 'QI')]);
    await expect(read('Front,Back\nZO?,\n')).rejects.toThrow(/--kind judge/);
    expect((await read('Front,Back\nZO?,\n', { kind: 'judge' })).cards).toEqual([card('judge', 'ZO')]);
  });

  it('never joins short words into one question, or takes hooks or words for a heading', async () => {
    await expect(read('Front,Back\nAT TA,twos\n')).rejects.toThrow(/^line 2: 'AT TA' is several words/);
    expect((await read('Front\nAEINRST\n')).format).toBe('csv');
    expect((await read('front\ncat\n')).leftOut.unknown).toEqual(['FRONT']);
    expect(await questions('front,word,back\nbc,AT,e\n')).toBe('AT');
    expect(await questions('cat,tea,axe\nfront,back,qi\n', { column: 'all' })).toBe('ACT AET AEX IQ');
  });

  it('takes the column, the kind and the encoding that it is given', async () => {
    const text = 'Front,Back\na small pet,CAT\n';
    await expect(read(text)).rejects.toThrow(/--column/);
    expect(await questions(text, { column: 'back' })).toBe('ACT');
    await expect(read(text, { column: '3' })).rejects.toThrow(/no column '3'/);
    expect(await questions('Front,Back\nAET,TEA\n', { kind: 'hook' })).toBe('ATE EAT ETA TEA');
    expect(await questions(Buffer.from(text, 'utf16le'), { column: '2', encoding: 'utf-16le' })).toBe('ACT');
  });

  it('reads a bare digraph as whatever makes a word', async () => {
    const search = searchOf(lexiconOf(['CHORRO', 'RARO'], 'spanish'));
    expect(await questions('Front,Back\nchorro,\nCHOORR,\nAORR,\n', { search })).toBe('[CH]OO[RR] [CH]OO[RR] AORR');
  });
});

describe('a list of words', () => {
  it.each([
    ['one to a line', 'qi\r\ncat\r\nact\r\n'],
    ['parted by commas', 'QI, cat, Act'],
    ['with definitions', '# mine\nQI a force [n -S]\nCAT a pet [n -S] / to hoist [v]\n'],
    ['with hooks, ranks and marks', '1\t\tQI#\ts\ta force\n2\ts\t-CAT·\ts#\ta pet\n'],
    ['as questions and answers', 'Q: IQ\nA: QI s\n\nQ: ACT\nA: ACT\nA: s CAT s\n'],
    ['in two columns', 'IQ   QI#\nACT  ACT\n     CAT+\n'],
    ['with each alphagram beside its words', 'IQ,QI\nACT,"ACT CAT"\n'],
    ['of alphagrams', 'IQ\nACT\n'],
  ])('%s keeps its order', async (_, text) => expect(await questions(text)).toBe('IQ ACT'));

  it('takes no word of a definition, and asks where it cannot tell', async () => {
    expect(await questions('CAT A TEA EATER\nAXE A BAT\n')).toBe('ACT AEX');
    await expect(read('cat\ttea\naxe\tbat\n')).rejects.toThrow(/--column 1 for 'cat'/);
    expect(await questions('cat\ttea\naxe\tbat\n', { column: '2' })).toBe('AET ABT');
  });

  it('says what it left out', async () => {
    const { leftOut } = await read('CAT\nDOG\nR2D2\n');
    expect(leftOut).toMatchObject({ unknown: ['DOG'], rejections: [{ line: 3, text: 'R2D2' }] });
  });

  it('gives hook cards for the words of an alphagram', async () => {
    expect(await questions('AET\nCAT\n', { kind: 'hook' })).toBe('ATE EAT ETA TEA CAT');
  });

  it('is refused if it has nothing to study', async () => {
    await expect(read('')).rejects.toThrow(/holds no words/);
    await expect(read('DOG\n')).rejects.toThrow(/holds no cards/);
  });
});

describe("Zyzzyva's cardbox", () => {
  const seconds = (days) => (NOW + days * DAY) / 1000;

  it('keeps each due date, and turns boxes and tallies into memory', async () => {
    const file = await cardboxFile([
      ['AEINRST', 9, 1, 6, seconds(-20), 50, 6, seconds(40)],
      ['ACT', 1, 5, -2, seconds(-30), 50, 0, seconds(-1)],
      ['IQ', 0, 0, 0, 0, 0, 0, seconds(0)],
      ['AZ', 2, 0, 2, seconds(-3), 50, null, null],
    ]);
    const { format, cards } = await read(file, { fileName: 'Anagrams with Hooks.db' });
    expect(format).toBe('cardbox');
    expect(cards).toMatchObject([
      { kind: 'anagram', stage: 'review', due: NOW + 40 * DAY, stability: 60, reviews: 10, lapses: 1, words: 3 },
      { stage: 'relearning', due: NOW - DAY, reviewed: NOW - 2 * DAY },
      { stage: 'new', due: 0, removed: false },
      { stage: 'review', removed: true, reviews: 2 },
    ]);
    expect(cards[1].difficulty).toBeGreaterThan(cards[0].difficulty);
    expect(gradeCard(cards[0], 'good', cards[0].due).stability).toBeGreaterThan(60);
    expect((await read(formatCards(cards, 'csv', index).text)).cards).toEqual(cards);
  });

  it('is of hooks if its name says so, and may be from before there were boxes', async () => {
    const old = 'CREATE TABLE questions (question, correct, incorrect, streak, last_correct, difficulty)';
    const { cards } = await read(await sqliteFile(old, [['CAT', 2, 0, 2, seconds(-1), 50]]), { fileName: 'Hooks.db' });
    expect(cards).toMatchObject([{ kind: 'hook', question: 'CAT', removed: false, due: NOW + 6 * DAY }]);
  });

  it('is refused if it is another database, is cut short or is for other tiles', async () => {
    await expect(read(await sqliteFile('CREATE TABLE words (word)'))).rejects.toThrow(/not a Zyzzyva cardbox/);
    const file = await cardboxFile([['AÑO', 1, 0, 1, 1, 50, 1, 2]]);
    await expect(read(file.subarray(0, 600))).rejects.toThrow(/damaged or cut short/);
    await expect(read(file)).rejects.toThrow(/^row 1: 'Ñ'/);
  });
});
