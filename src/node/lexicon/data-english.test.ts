import { readFileSync } from 'node:fs';
import { expect, it } from 'vitest';
import { decodeLexiconFile } from '../../formats/lexicon/file.ts';
import { formatWordList, parseWordList } from '../../formats/word-list/word-list.ts';
import { wordsInBoth, wordsOnlyIn } from '../../lexicon/compare.ts';
import { countWords } from '../../lexicon/graph.ts';
import { hasWord } from '../../lexicon/lexicon.ts';
import { slursOf } from '../../lexicon/slurs.ts';
import { getTileSet } from '../../rules/tile-sets.ts';
import { parseWord } from '../../rules/tile-text.ts';
import { Playability } from '../../study/search/playability.ts';
import { WordIndex } from '../../study/search/word-index.ts';
import { fingerprintOf, lastingFingerprintOf, nodeModels } from '../engines.ts';
import { readPackageData } from '../files.ts';
import { Models } from '../../engine/models.ts';
import { defineWord } from './data.ts';
import { openLexicon } from './open.ts';

const english = await openLexicon({ lexicon: 'english' });
const { tileSet } = english;
const base = decodeLexiconFile(readPackageData('english-base.lexicon')).lexicon;
const newer = wordsOnlyIn(english, base);
const among = (lexicon, words) => words.split(/\s+/).filter((word) => hasWord(lexicon, parseWord(tileSet, word)));

it('has every word of the first release', () => {
  expect(fingerprintOf(base)).toBe('dd5694bc449cfad0');
  expect(countWords(wordsOnlyIn(base, english).graph)).toBe(0);
});

it('has the newer everyday words, with their inflections', () => {
  const words = `OK EW ZEN EMOJI EMOJIS SELFIE SELFIES VAPE VAPED VAPING SUDOKU SUDOKUS BITCOIN BITCOINS UNFOLLOWED
    RETWEETING MATCHA BESTIES HANGRIER COSPLAYED JAILBROKEN PWN PWNED CHARACTERISATION`;
  expect(among(english, words)).toEqual(words.split(/\s+/));
});

it('gains no abbreviation, name, numeral, part of a phrase or slur', () => {
  const strays = `ETC ASAP APPROX DEPT KG MPH TV USB LOL YRS LONDON IPHONE MONDAY CRAYOLA SMURF II VI XIV LIX XXXVIII
    CLXVII SITU VERSA`;
  expect(among(english, strays)).toEqual([]);
  expect(formatWordList(newer).match(/^[IVXLCDM]+$/gm)).toEqual(['IDLI', 'MMM']);
  expect(countWords(wordsInBoth(slursOf(tileSet), newer).graph)).toBe(0);
});

it('defines and grades the newer words that its sources know', async () => {
  expect(await defineWord(tileSet, parseWord(tileSet, 'SCHOOLYARDS'))).toMatchObject([{ lemma: 'SCHOOLYARD' }]);
  expect(among(await new Models(english, nodeModels()).everydayWords('wide'), 'SELFIE EMOJI BIBIMBAP')).toEqual([
    'SELFIE',
    'EMOJI',
  ]);
});

it('keeps its lasting fingerprint with any tiles, and lends it to no other list', () => {
  for (const tiles of [tileSet, getTileSet('english_super')]) {
    expect(lastingFingerprintOf({ ...english, tileSet: tiles })).toBe(fingerprintOf({ ...base, tileSet: tiles }));
  }
  const namesake = parseWordList('OK\nCAT', 'english', tileSet).lexicon;
  expect(lastingFingerprintOf(namesake)).toBe(fingerprintOf(namesake));
});

it('ships a table of playability that was made from these very words', async () => {
  const index = new WordIndex(english);
  const table = await Playability.open(index, { read: () => undefined, write() {} }, readPackageData);
  expect(table.games).toBe(100_000);
  expect(table.credits[index.idOf(parseWord(tileSet, 'OK'))]).toBeGreaterThan(0);
});

it('ships the licence of each source', () => {
  const text = new TextDecoder().decode(readPackageData('licences/english.txt'));
  for (const source of ['word-list', 'dictionary-en', 'dictionary-en-gb']) {
    expect(text).toContain(readFileSync(`node_modules/${source}/license`, 'utf8'));
  }
});
