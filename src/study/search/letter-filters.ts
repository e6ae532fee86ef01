/** Tests of a word's letters against letters that a person typed. */
import { advance, AT_START, isComplete, parsePattern } from '../../lexicon/pattern.ts';
import { InputError } from '../../rules/errors.ts';
import type { TileSet } from '../../rules/tile-set.ts';
import { rackReadings, scanTiles } from '../../rules/tile-text.ts';
import type { Tile } from '../../rules/tiles.ts';

export type LetterTest = (letters: ArrayLike<Tile>) => boolean;

type LetterFilter = (tileSet: TileSet, text: string) => LetterTest;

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
function inAnyReading(symbols: string, passes: (letters: ArrayLike<Tile>, wanted: Wanted) => boolean): LetterFilter {
  return (tileSet, text) => {
    if (text.length > MAX_TEXT) {
      throw new InputError('too-many-letters', `there are more than the limit of ${MAX_TEXT} tiles`, {
        limit: MAX_TEXT,
      });
    }
    const tokens = scanTiles(tileSet, text, 'exact', `${symbols} ,`);
    const blanks = tokens.filter((token) => token === '?' || token === '.').length;
    const readings = rackReadings(tileSet, text.replace(/[?.*？．＊]/g, ' ')).map((letters): Wanted => {
      return { count: letters.length, blanks, more: tokens.includes('*'), shared: sharedWith(tileSet, letters) };
    });
    return (letters) => readings.some((wanted) => passes(letters, wanted));
  };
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
export const isAnagram = inAnyReading(
  '?.*',
  (letters, { count, blanks, more, shared }) =>
    (more ? letters.length >= count + blanks : letters.length === count + blanks) && shared(letters) === count,
);

export const isSubanagram = inAnyReading(
  '?.',
  (letters, { blanks, shared }) => letters.length - shared(letters) <= blanks,
);

/** Has all the letters, and one more of any kind for each `?`. */
export const includesAll = inAnyReading(
  '?.',
  (letters, { count, blanks, shared }) => letters.length >= count + blanks && shared(letters) === count,
);

export const includesAny = inAnyReading('', (letters, { shared }) => shared(letters) > 0);
