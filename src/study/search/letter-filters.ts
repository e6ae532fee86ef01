/** Tests of a word's letters against letters that a person typed. */
import { advance, AT_START, isComplete, parsePattern } from '../../lexicon/pattern.ts';
import { InputError } from '../../rules/errors.ts';
import type { TileSet } from '../../rules/tile-set.ts';
import { rackReadings, scanTiles } from '../../rules/tile-text.ts';
import type { Tile } from '../../rules/tiles.ts';

export type LetterTest = (letters: ArrayLike<Tile>) => boolean;

const MAX_TEXT = 500;

interface Wanted {
  readonly count: number;
  /** How many `?` there were. */
  readonly blanks: number;
  /** Whether there was a `*`. */
  readonly more: boolean;
  /** How many of the wanted letters a word has, each as often as it is wanted. */
  readonly shared: (letters: ArrayLike<Tile>) => number;
}

/** A bare Spanish CH may be one tile or two, and a word passes if it does in either reading. */
function inAnyReading(
  tileSet: TileSet,
  text: string,
  symbols: string,
  testFor: (wanted: Wanted) => LetterTest,
): LetterTest {
  if (text.length > MAX_TEXT) {
    throw new InputError('too-many-letters', `there are more than the limit of ${MAX_TEXT} tiles`, { limit: MAX_TEXT });
  }
  const tokens = scanTiles(tileSet, text, 'exact', `${symbols} ,`);
  const blanks = tokens.filter((token) => token === '?' || token === '.').length;
  const tests = rackReadings(tileSet, text.replace(/[?.*？．＊]/g, ' ')).map((letters) =>
    testFor({ count: letters.length, blanks, more: tokens.includes('*'), shared: sharedWith(tileSet, letters) }),
  );
  return tests.length === 1 ? tests[0] : (letters) => tests.some((test) => test(letters));
}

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
  return inAnyReading(
    tileSet,
    text,
    '?.*',
    ({ count, blanks, more, shared }) =>
      (letters) =>
        (more ? letters.length >= count + blanks : letters.length === count + blanks) && shared(letters) === count,
  );
}

export function isSubanagram(tileSet: TileSet, text: string): LetterTest {
  return inAnyReading(
    tileSet,
    text,
    '?.',
    ({ blanks, shared }) =>
      (letters) =>
        letters.length - shared(letters) <= blanks,
  );
}

/** Has all the letters, and one more of any kind for each `?`. */
export function includesAll(tileSet: TileSet, text: string): LetterTest {
  return inAnyReading(
    tileSet,
    text,
    '?.',
    ({ count, blanks, shared }) =>
      (letters) =>
        letters.length >= count + blanks && shared(letters) === count,
  );
}

export function includesAny(tileSet: TileSet, text: string): LetterTest {
  return inAnyReading(
    tileSet,
    text,
    '',
    ({ shared }) =>
      (letters) =>
        shared(letters) > 0,
  );
}
