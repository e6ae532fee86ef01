/** Tests of a word's letters against letters that a person typed. */
import { advance, AT_START, isComplete, parsePattern } from '../../lexicon/pattern.ts';
import { InputError } from '../../rules/errors.ts';
import { scanTiles } from '../../rules/tile-scanner.ts';
import type { TileSet } from '../../rules/tile-set.ts';
import { letterOf, type Tile } from '../../rules/tiles.ts';

export type LetterTest = (letters: ArrayLike<Tile>) => boolean;

const MAX_TEXT = 500;

interface Wanted {
  readonly letters: Tile[];
  /** How many `?` there were. */
  readonly blanks: number;
  /** Whether there was a `*`. */
  readonly more: boolean;
}

function readLetters(tileSet: TileSet, text: string, symbols: string): Wanted {
  if (text.length > MAX_TEXT) {
    throw new InputError('too-many-letters', `there are more than the limit of ${MAX_TEXT} tiles`, { limit: MAX_TEXT });
  }
  const tokens = scanTiles(tileSet, text, 'exact', `${symbols} ,`);
  return {
    letters: tokens.flatMap((token) => (typeof token === 'number' ? [letterOf(token)] : [])),
    blanks: tokens.filter((token) => token === '?' || token === '.').length,
    more: tokens.includes('*'),
  };
}

/** Counts how many of the wanted letters a word has, each as often as it is wanted. */
function sharedWith(tileSet: TileSet, wanted: readonly Tile[]): (letters: ArrayLike<Tile>) => number {
  const counts = new Int32Array(tileSet.tiles.length);
  for (const letter of wanted) counts[letter]++;
  return (letters) => {
    let shared = 0;
    for (let at = 0; at < letters.length; at++) if (counts[letters[at]]-- > 0) shared++;
    for (let at = 0; at < letters.length; at++) counts[letters[at]]++;
    return shared;
  };
}

export function fitsPattern(tileSet: TileSet, text: string): LetterTest {
  const pattern = parsePattern(tileSet, text);
  return (letters) => {
    let match = AT_START;
    for (let at = 0; at < letters.length && match !== 0; at++) match = advance(pattern, match, letters[at]);
    return isComplete(pattern, match);
  };
}

/** Uses all the letters, one more for each `?`, and with `*` any number more. */
export function isAnagram(tileSet: TileSet, text: string): LetterTest {
  const { letters: wanted, blanks, more } = readLetters(tileSet, text, '?.*');
  const shared = sharedWith(tileSet, wanted);
  const length = wanted.length + blanks;
  return (letters) =>
    (more ? letters.length >= length : letters.length === length) && shared(letters) === wanted.length;
}

export function isSubanagram(tileSet: TileSet, text: string): LetterTest {
  const { letters: wanted, blanks } = readLetters(tileSet, text, '?.');
  const shared = sharedWith(tileSet, wanted);
  return (letters) => letters.length - shared(letters) <= blanks;
}

/** Has all the letters, and one more of any kind for each `?`. */
export function includesAll(tileSet: TileSet, text: string): LetterTest {
  const { letters: wanted, blanks } = readLetters(tileSet, text, '?.');
  const shared = sharedWith(tileSet, wanted);
  return (letters) => letters.length >= wanted.length + blanks && shared(letters) === wanted.length;
}

export function includesAny(tileSet: TileSet, text: string): LetterTest {
  const shared = sharedWith(tileSet, readLetters(tileSet, text, '').letters);
  return (letters) => shared(letters) > 0;
}
