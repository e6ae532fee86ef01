import { unlessInputError } from '../rules/errors.ts';
import { scanTiles } from '../rules/tile-text.ts';
import type { TileSet } from '../rules/tile-set.ts';
import { letterOf, MAX_LETTERS, type Tile } from '../rules/tiles.ts';
import { MAX_WORD_LENGTH } from './graph.ts';
import { MIN_WORD_LENGTH } from './lexicon.ts';

export type SpellingFault = 'not-in-alphabet' | 'too-short' | 'too-long';

const UNSEEN = 0;
/** A character whose meaning depends on its neighbours, or that stands for several tiles. */
const COMPLEX = 254;
const FOREIGN = 255;
/** More characters than the longest word has when every tile is long and in brackets. */
const MAX_CHARACTERS = 256;

/**
 * Spells the words of a list in tiles, exactly as `scanTiles` does but some fifty times as fast: most characters are one
 * tile wherever they stand, and only the words with others need the scanner.
 */
export class Speller {
  /** The last word spelled. */
  readonly letters = new Uint8Array(MAX_CHARACTERS);
  private readonly tileSet: TileSet;
  private readonly kinds = new Uint8Array(1 << 16);
  /** Pairs of tiles that may begin one tile of several letters, such as Spanish C and H. */
  private readonly joins = new Uint8Array((MAX_LETTERS + 1) ** 2);
  /** Characters that may be valid in a word although they are no tile alone. */
  private readonly partial: string;

  constructor(tileSet: TileSet) {
    this.tileSet = tileSet;
    const labels = tileSet.tiles.map(({ label }) => label);
    const folded = Object.keys(tileSet.folds).join('');
    const parts = tileSet.tiles.slice(1).map(({ label, lower }) => label + lower);
    this.partial = `[]${parts.join('')}${folded}${folded.toLowerCase()}`;
    for (const label of labels) {
      const [first, second] = Array.from(label, (part) => labels.indexOf(part));
      if (first > 0 && second > 0) this.joins[first * (MAX_LETTERS + 1) + second] = 1;
    }
  }

  /** Puts the word that lies in `text` from `start` to `end` into `letters`, and gives its length or its fault. */
  spell(text: string, start = 0, end = text.length): number | SpellingFault {
    if (end - start > MAX_CHARACTERS) return 'too-long';
    const { kinds, joins, letters } = this;
    let simple = true;
    for (let at = start, previous = 0; at < end; at++) {
      const code = text.charCodeAt(at);
      const kind = kinds[code] === UNSEEN ? this.classify(code) : kinds[code];
      if (kind === FOREIGN) return 'not-in-alphabet';
      if (kind === COMPLEX || joins[previous * (MAX_LETTERS + 1) + kind] === 1) simple = false;
      else letters[at - start] = previous = kind;
    }
    let length = end - start;
    if (!simple) {
      const tiles = this.scan(text.slice(start, end));
      if (!tiles) return 'not-in-alphabet';
      length = tiles.length;
      if (length <= MAX_WORD_LENGTH) letters.set(tiles);
    }
    if (length < MIN_WORD_LENGTH) return 'too-short';
    return length > MAX_WORD_LENGTH ? 'too-long' : length;
  }

  /** The last word spelled, as `spellWord` writes it. */
  spelled(length: number): string {
    const labels: string[] = [];
    for (let at = 0; at < length; at++) labels.push(this.tileSet.tiles[this.letters[at]].label);
    return labels.join('');
  }

  private classify(code: number): number {
    const character = String.fromCharCode(code);
    const tiles = this.scan(character);
    if (tiles?.length === 1) return (this.kinds[code] = tiles[0]);
    // Catalan ŀ is two characters of a tile in one.
    const isPart = Array.from(character.normalize('NFKC')).every((part) => this.partial.includes(part));
    const mayBeValid = tiles || isPart || this.partial.includes(character) || /\p{M}/u.test(character);
    return (this.kinds[code] = mayBeValid ? COMPLEX : FOREIGN);
  }

  private scan(word: string): Tile[] | undefined {
    return unlessInputError(() => scanTiles(this.tileSet, word, 'spelling'))?.map((token) => letterOf(token as Tile));
  }
}
