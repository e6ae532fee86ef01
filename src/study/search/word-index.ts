import { forEachWord, MAX_WORD_LENGTH } from '../../lexicon/graph.ts';
import type { Lexicon } from '../../lexicon/lexicon.ts';
import { letterOf, type Tile } from '../../rules/tiles.ts';
import { AnagramTable } from './anagram-table.ts';

/** Numbers a lexicon's words, shortest first and then in alphabet order, so that facts about them fit in arrays. */
export class WordIndex {
  readonly lexicon: Lexicon;
  readonly size: number;
  /** For each length, the number of its first word, and the letters of all its words. */
  private readonly starts = [0];
  private readonly shelves: Uint8Array[];
  private readonly anagramTables: AnagramTable[] = [];
  private digest?: string;

  constructor(lexicon: Lexicon) {
    this.lexicon = lexicon;
    const counts = new Uint32Array(MAX_WORD_LENGTH + 1);
    forEachWord(lexicon.graph, (_, length) => counts[length]++);
    for (const count of counts) this.starts.push(this.starts.at(-1)! + count);
    this.size = this.starts.at(-1)!;
    this.shelves = Array.from(counts, (count, length) => new Uint8Array(count * length));
    const filled = new Uint32Array(MAX_WORD_LENGTH + 1);
    forEachWord(lexicon.graph, (letters, length) => {
      const shelf = this.shelves[length];
      for (let at = 0; at < length; at++) shelf[filled[length]++] = letters[at];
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
    return this.shelves[length].subarray(at, at + length);
  }

  tilesOf(id: number): Tile[] {
    return Array.from(this.lettersOf(id));
  }

  /** A word's number, or -1. A blank counts as its letter. */
  idOf(word: readonly Tile[]): number {
    const { length } = word;
    if (length > MAX_WORD_LENGTH) return -1;
    const shelf = this.shelves[length];
    for (let low = 0, high = this.starts[length + 1] - this.starts[length]; low < high;) {
      const middle = (low + high) >>> 1;
      let order = 0;
      for (let at = 0; at < length && order === 0; at++) order = shelf[middle * length + at] - letterOf(word[at]);
      if (order === 0) return this.starts[length] + middle;
      if (order < 0) low = middle + 1;
      else high = middle;
    }
    return -1;
  }

  /** The words that use exactly these tiles, in alphabet order. */
  anagramsOf(tiles: readonly Tile[]): Tile[][] {
    const { length } = tiles;
    if (!this.shelves[length]?.length) return [];
    return (this.anagramTables[length] ??= new AnagramTable(this.shelves[length], length)).anagramsOf(tiles);
  }

  /** The same for the same words and tiles, whatever the list is called and however its graph is laid out. */
  get fingerprint(): string {
    if (this.digest) return this.digest;
    const tiles = this.lexicon.tileSet.tiles.flatMap(({ count, value }) => [count, value]);
    let sum = 0x811c9dc5;
    for (const numbers of [tiles, this.starts, ...this.shelves]) {
      for (let at = 0; at < numbers.length; at++) sum = Math.imul(sum ^ numbers[at], 0x01000193);
    }
    return (this.digest = `${this.size}-${(sum >>> 0).toString(16)}`);
  }
}
