import { InputError } from '../rules/errors.ts';
import type { TileSet } from '../rules/tile-set.ts';
import { buildGraph } from './build-graph.ts';
import type { Lexicon } from './lexicon.ts';

export const MAX_WORDS = 10_000_000;

export function tooManyWords(): InputError {
  const message = `the list has more than the limit of ${MAX_WORDS.toLocaleString('en')} words`;
  return new InputError('too-many-words', message, { limit: MAX_WORDS });
}

/** Collects words as bytes, in any order and with repeats, so that millions of them cost no objects. */
export class WordBuffer {
  /** How many were added, repeats included. */
  count = 0;
  private letters: Uint8Array;
  private length = 0;

  constructor(expectedLetters = 1 << 16) {
    this.letters = new Uint8Array(expectedLetters + 64);
  }

  /** Adds the first `length` of these letters, which must be a word's length. */
  add(word: ArrayLike<number>, length: number): void {
    if (++this.count > MAX_WORDS) throw tooManyWords();
    if (this.length + length >= this.letters.length) {
      const larger = new Uint8Array(this.letters.length * 2);
      larger.set(this.letters);
      this.letters = larger;
    }
    const { letters, length: start } = this;
    for (let index = 0; index < length; index++) letters[start + index] = word[index];
    this.length = start + length + 1;
  }

  toLexicon(name: string, tileSet: TileSet): Lexicon {
    return { name, tileSet, graph: buildGraph(this.letters.subarray(0, this.length), tileSet.tiles.length - 1) };
  }
}
