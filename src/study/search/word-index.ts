import { forEachWord, MAX_WORD_LENGTH } from '../../lexicon/graph.ts';
import type { Lexicon } from '../../lexicon/lexicon.ts';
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

/** Numbers a lexicon's words, shortest first and then in alphabet order, so that facts about them fit in arrays. */
export class WordIndex {
  readonly lexicon: Lexicon;
  readonly size: number;
  /** For each length, the number of its first word, and the letters of all its words. */
  private readonly starts = [0];
  private readonly lettersByLength: Uint8Array[];
  private readonly anagramTables: AnagramTable[] = [];
  private digest?: string;

  constructor(lexicon: Lexicon) {
    this.lexicon = lexicon;
    const counts = new Uint32Array(MAX_WORD_LENGTH + 1);
    forEachWord(lexicon.graph, (_, length) => counts[length]++);
    for (const count of counts) this.starts.push(this.starts.at(-1)! + count);
    this.size = this.starts.at(-1)!;
    this.lettersByLength = Array.from(counts, (count, length) => new Uint8Array(count * length));
    const filled = new Uint32Array(MAX_WORD_LENGTH + 1);
    forEachWord(lexicon.graph, (letters, length) => {
      const packed = this.lettersByLength[length];
      for (let at = 0; at < length; at++) packed[filled[length]++] = letters[at];
    });
  }

  /** The words of a length are those from `first` up to but not including `end`. */
  range(length: number): { first: number; end: number } {
    return { first: this.starts[length], end: this.starts[length + 1] };
  }

  lengthOf(id: number): number {
    let length = 0;
    while (this.starts[length + 1] <= id) length++;
    return length;
  }

  /** A view of the index's own bytes, which must not be changed. */
  lettersOf(id: number, length = this.lengthOf(id)): Uint8Array {
    const at = (id - this.starts[length]) * length;
    return this.lettersByLength[length].subarray(at, at + length);
  }

  tilesOf(id: number): Tile[] {
    return Array.from(this.lettersOf(id));
  }

  /** A word's number, or -1. A blank counts as its letter. */
  idOf(word: readonly Tile[]): number {
    const { length } = word;
    if (length > MAX_WORD_LENGTH) return -1;
    const packed = this.lettersByLength[length];
    for (let low = 0, high = this.starts[length + 1] - this.starts[length]; low < high;) {
      const middle = (low + high) >>> 1;
      let order = 0;
      for (let at = 0; at < length && order === 0; at++) order = packed[middle * length + at] - letterOf(word[at]);
      if (order === 0) return this.starts[length] + middle;
      if (order < 0) low = middle + 1;
      else high = middle;
    }
    return -1;
  }

  /** The words that use exactly these tiles, in alphabet order. */
  anagramsOf(tiles: readonly Tile[]): Tile[][] {
    const { length } = tiles;
    if (!this.lettersByLength[length]?.length) return [];
    return (this.anagramTables[length] ??= new AnagramTable(this.lettersByLength[length], length)).anagramsOf(tiles);
  }

  /** The same for the same words and tiles, whatever the list is called and however its graph is laid out. */
  get fingerprint(): string {
    if (this.digest) return this.digest;
    const tiles = this.lexicon.tileSet.tiles.flatMap(({ count, value }) => [count, value]);
    let sum = 0x811c9dc5;
    for (const numbers of [tiles, this.starts, ...this.lettersByLength]) {
      for (let at = 0; at < numbers.length; at++) sum = Math.imul(sum ^ numbers[at], 0x01000193);
    }
    return (this.digest = `${this.size}-${(sum >>> 0).toString(16)}`);
  }
}
