import { isSlur } from '../../lexicon/slurs.ts';
import { mixBits, seededRandom } from '../../rules/random.ts';
import { formatTiles, parseWord, spellWord } from '../../rules/tile-text.ts';
import { MAX_LETTERS, type Tile } from '../../rules/tiles.ts';
import { vowelsOf } from '../search/letter-filters.ts';
import type { WordIndex } from '../search/word-index.ts';

const SPAN = MAX_LETTERS + 1;
/** Stands for the space before and after a word. */
const EDGE = 0;
const LIKELIEST = 3;

export const hashOf = (tiles: readonly Tile[]): number => tiles.reduce((hash, tile) => mixBits(hash + tile), 1);

/** Makes non-words that look like words, by the runs of two and three letters that the list's own words have. */
export class Forger {
  private readonly index: WordIndex;
  private readonly vowels: boolean[];
  private readonly pairs = new Uint32Array(SPAN ** 2);
  private readonly triples = new Uint32Array(SPAN ** 3);

  constructor(index: WordIndex) {
    this.index = index;
    this.vowels = vowelsOf(index.lexicon.tileSet);
    // An even sample serves as well as a list of millions.
    for (let id = 0; id < index.size; id += Math.ceil(index.size / 100_000)) {
      forEachRun(index.lettersOf(id), (pair, triple) => {
        this.pairs[pair]++;
        this.triples[triple]++;
      });
    }
  }

  /** A phony one slip away from the word, and the same each time. There may be none. */
  phonyOf(word: readonly Tile[]): Tile[] | undefined {
    const { tileSet } = this.index.lexicon;
    const readsBack = (tiles: Tile[]): boolean =>
      formatTiles(tileSet, parseWord(tileSet, spellWord(tileSet, tiles))) === formatTiles(tileSet, tiles);
    const ranked = this.slipsOf(word)
      .map((tiles) => ({ tiles, likeness: this.likeness(tiles) }))
      .sort((a, b) => b.likeness - a.likeness);
    const phonies: Tile[][] = [];
    for (const { tiles } of ranked) {
      if (phonies.length === LIKELIEST) break;
      if (this.index.idOf(tiles) < 0 && !isSlur(tileSet, tiles) && readsBack(tiles)) phonies.push(tiles);
    }
    return phonies[Math.floor(seededRandom(hashOf(word))() * phonies.length)];
  }

  /** A vowel for a vowel, a consonant for a consonant, or two neighbours changed round. */
  private slipsOf(word: readonly Tile[]): Tile[][] {
    const { tiles } = this.index.lexicon.tileSet;
    const slips: Tile[][] = [];
    word.forEach((letter, at) => {
      if (at > 0) slips.push(word.with(at - 1, letter).with(at, word[at - 1]));
      // Without its Q or Z, a phony would stand out in a list of such words.
      if (tiles[letter].value >= 8) return;
      for (let other = 1; other < tiles.length; other++) {
        if (this.vowels[other] === this.vowels[letter]) slips.push(word.with(at, other));
      }
    });
    return slips;
  }

  private likeness(tiles: readonly Tile[]): number {
    let sum = 0;
    forEachRun(tiles, (pair, triple) => (sum += Math.log((this.triples[triple] + 0.01) / (this.pairs[pair] + 1))));
    return sum;
  }
}

function forEachRun(letters: ArrayLike<Tile>, visit: (pair: number, triple: number) => void): void {
  for (let at = 0, pair = EDGE; at <= letters.length; at++) {
    const triple = pair * SPAN + (at < letters.length ? letters[at] : EDGE);
    visit(pair, triple);
    pair = triple % SPAN ** 2;
  }
}
