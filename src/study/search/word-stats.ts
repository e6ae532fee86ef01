import { choose } from '../../lexicon/leaves.ts';
import type { TileSet } from '../../rules/tile-set.ts';
import { BLANK, type Tile } from '../../rules/tiles.ts';
import type { WordIndex } from './word-index.ts';

/** How many different draws from a full bag spell these letters, which are sorted. Blanks may stand for any of them. */
export function waysToDraw({ tiles }: TileSet, alphagram: ArrayLike<Tile>, blanks = tiles[BLANK].count): number {
  // ways[n] counts the draws that are n letters short so far.
  const ways = Array.from({ length: Math.min(blanks, alphagram.length) + 1 }, (_, short): number => (short ? 0 : 1));
  for (let at = 0, needed = 0; at < alphagram.length; at += needed) {
    for (needed = 1; alphagram[at + needed] === alphagram[at];) needed++;
    const { count } = tiles[alphagram[at]];
    for (let short = ways.length - 1; short >= 0; short--) {
      let sum = 0;
      for (let here = 0; here <= Math.min(short, needed); here++) {
        sum += ways[short - here] * choose(count, needed - here);
      }
      ways[short] = sum;
    }
  }
  return ways.reduce((sum, count, short) => sum + count * choose(blanks, short), 0);
}

/** Words of one length that have the same letters. */
interface AnagramSet {
  /** A character for each tile, so that it sorts as the alphabet does. */
  readonly key: string;
  readonly alphagram: Uint8Array;
  readonly ids: number[];
}

/** A number for each word, worked out for all the words of a length when one of them is first asked about. */
export type Column = (id: number) => number;

/** What can be known of a word only by comparing it with the others of its length. Ranks start at 1. */
export class WordStats {
  private readonly index: WordIndex;

  constructor(index: WordIndex) {
    this.index = index;
  }

  /** The word itself is one of them. */
  readonly anagrams: Column = this.column((length, values) => {
    for (const { ids } of this.anagramSets(length)) for (const id of ids) values[id] = ids.length;
  });

  /** Ties are in the order of their alphagrams, which keeps anagrams together. */
  readonly probability: Column = this.column((length, values) => {
    const { tileSet } = this.index.lexicon;
    const sets = this.anagramSets(length).map((set) => ({ ...set, score: waysToDraw(tileSet, set.alphagram) }));
    let rank = 0;
    for (const { ids } of sets.sort(byScore)) for (const id of ids) values[id] = ++rank;
  });

  /**
   * A stem is a word's letters less one. Its score is the ways to draw it times the tiles left that make it a word.
   * Each word has the rank of its best stem.
   */
  readonly stem: Column = this.column((length, values) => {
    const { tileSet } = this.index.lexicon;
    const stems = new Map<string, { key: string; ways: number; score: number; sets: AnagramSet[] }>();
    for (const set of this.anagramSets(length)) {
      for (const letter of new Set(set.alphagram)) {
        const at = set.alphagram.indexOf(letter);
        const key = set.key.slice(0, at) + set.key.slice(at + 1);
        let stem = stems.get(key);
        if (!stem) {
          const letters = set.alphagram.filter((_, place) => place !== at);
          stems.set(key, (stem = { key, ways: waysToDraw(tileSet, letters, 0), score: 0, sets: [] }));
        }
        stem.score += stem.ways * Math.max(0, tileSet.tiles[letter].count - (set.alphagram.lastIndexOf(letter) - at));
        stem.sets.push(set);
      }
    }
    [...stems.values()].sort(byScore).forEach(({ sets }, place) => {
      for (const { ids } of sets) for (const id of ids) values[id] ||= place + 1;
    });
  });

  /** Ranks by self-play's credits. Words that tie, as the many never played do, are in order of probability. */
  playability(credits: Uint32Array): Column {
    return this.column((length, values) => {
      const { first, end } = this.index.range(length);
      const ids = Array.from({ length: end - first }, (_, offset) => first + offset);
      ids.sort((a, b) => credits[b] - credits[a] || this.probability(a) - this.probability(b));
      ids.forEach((id, place) => (values[id] = place + 1));
    });
  }

  /** `fill` gives every word of the length a value above 0. */
  private column(fill: (length: number, values: Uint32Array) => void): Column {
    let values: Uint32Array | undefined;
    return (id) => {
      values ??= new Uint32Array(this.index.size);
      if (values[id] === 0) fill(this.index.lengthOf(id), values);
      return values[id];
    };
  }

  private anagramSets(length: number): AnagramSet[] {
    const sets = new Map<string, AnagramSet>();
    const { first, end } = this.index.range(length);
    for (let id = first; id < end; id++) {
      const alphagram = this.index.lettersOf(id, length).toSorted();
      const key = String.fromCharCode(...alphagram);
      const set = sets.get(key);
      if (set) set.ids.push(id);
      else sets.set(key, { key, alphagram, ids: [id] });
    }
    return [...sets.values()];
  }
}

function byScore(a: { key: string; score: number }, b: { key: string; score: number }): number {
  return b.score - a.score || (a.key < b.key ? -1 : 1);
}
