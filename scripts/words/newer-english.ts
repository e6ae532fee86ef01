/** The words that the built-in English list has besides those of `word-list`, which dates from about 2007. */
import { HunspellReader } from 'hunspell-reader';
import { expandEndings, isSlur } from '../../src/lexicon/slurs.ts';
import { parseWord } from '../../src/rules/tile-text.ts';
import { getTileSet } from '../../src/rules/tile-sets.ts';
import { ADDITIONS, EXCLUSIONS } from './english-edits.ts';

/** SCOWL's American and British spelling dictionaries. They are pinned, since the exclusions are for these versions. */
export const SPELLING_DICTIONARIES = ['dictionary-en', 'dictionary-en-gb'];

const ROMAN_NUMERAL = /^m*(c[md]|d?c{0,3})(x[cl]|l?x{0,3})(i[xv]|v?i{0,3})$/;

/** A capital marks a name, and an entry with no vowel is an abbreviation. */
const looksLikeWord = (entry: string): boolean =>
  /^[a-z]{2,}$/.test(entry) && /[aeiouy]/.test(entry) && !ROMAN_NUMERAL.test(entry);

const wordsOf = (groups: Record<string, string>): string[] => Object.values(groups).flatMap(expandEndings);

/** In lower case. Most of them are in `word-list` too. */
export async function newerEnglish(): Promise<string[]> {
  const words = new Set(wordsOf(ADDITIONS));
  const excluded = new Set(wordsOf(EXCLUSIONS));
  for (const name of SPELLING_DICTIONARIES) {
    const files = `node_modules/${name}/index`;
    for (const entry of await HunspellReader.createFromFiles(`${files}.aff`, `${files}.dic`)) {
      if (looksLikeWord(entry) && !excluded.has(entry)) words.add(entry);
    }
  }
  const english = getTileSet('english');
  return [...words].filter((word) => !isSlur(english, parseWord(english, word)));
}
