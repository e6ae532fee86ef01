import { mixBits } from '../../rules/random.ts';
import { letterOf, type Tile } from '../../rules/tiles.ts';

/** The same for any order of the letters. */
function hashOf(letters: ArrayLike<Tile>, from: number, length: number): number {
  let hash = 0;
  for (let at = from; at < from + length; at++) hash = (hash + mixBits(letterOf(letters[at]) + 1)) | 0;
  return hash;
}

/**
 * A chained hash table of the words of one length, by their letters. Walking the word graph for the anagrams of 15
 * letters visits thousands of states; a look-up here costs the same at any length.
 */
export class AnagramTable {
  private readonly letters: Uint8Array;
  private readonly length: number;
  /** The first word in each bucket, and the next after each word, or -1. */
  private readonly heads: Int32Array;
  private readonly next: Int32Array;

  /** `letters` holds the words end to end. */
  constructor(letters: Uint8Array, length: number) {
    const count = letters.length / length;
    this.letters = letters;
    this.length = length;
    this.heads = new Int32Array(2 ** Math.ceil(Math.log2(count + 1))).fill(-1);
    this.next = new Int32Array(count);
    for (let word = count - 1; word >= 0; word--) {
      const bucket = hashOf(letters, word * length, length) & (this.heads.length - 1);
      this.next[word] = this.heads[bucket];
      this.heads[bucket] = word;
    }
  }

  /** The words that use exactly these tiles, in the order that they were given in. */
  anagramsOf(tiles: readonly Tile[]): Tile[][] {
    const { letters, length, heads, next } = this;
    const wanted = Uint8Array.from(tiles.map(letterOf)).sort();
    const words: Tile[][] = [];
    for (let word = heads[hashOf(tiles, 0, length) & (heads.length - 1)]; word >= 0; word = next[word]) {
      const spelled = letters.subarray(word * length, (word + 1) * length);
      if (spelled.toSorted().every((letter, at) => letter === wanted[at])) words.push(Array.from(spelled));
    }
    return words;
  }
}
