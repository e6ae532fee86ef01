import { isSlur } from '../../lexicon/slurs.ts';
import { mixBits, seededRandom } from '../../rules/random.ts';
import { formatTiles, parseWord, spellWord } from '../../rules/tile-text.ts';
import { MAX_LETTERS, type Tile } from '../../rules/tiles.ts';
import { vowelsOf } from '../../lexicon/language.ts';
import type { WordIndex } from '../search/word-index.ts';

const SPAN = MAX_LETTERS + 1;
/** Stands for the space before and after a word. */
const EDGE = 0;
const LIKELIEST = 3;

export const hashOf = (tiles: readonly Tile[]): number => tiles.reduce((hash, tile) => mixBits(hash + tile), 1);

/** Makes non-words that look like words, by a trigram model of the list's own words. */
export class PhonyGenerator {
  private readonly index: WordIndex;
  private readonly vowels: boolean[];
  private readonly bigrams = new Uint32Array(SPAN ** 2);
  private readonly trigrams = new Uint32Array(SPAN ** 3);

  constructor(index: WordIndex) {
    this.index = index;
    this.vowels = vowelsOf(index.lexicon.tileSet);
    // An even sample serves as well as a list of millions.
    for (let id = 0; id < index.size; id += Math.ceil(index.size / 100_000)) {
      forEachTrigram(index.lettersOf(id), (bigram, trigram) => {
        this.bigrams[bigram]++;
        this.trigrams[trigram]++;
      });
    }
  }

  /** A phony one edit away from the word, and the same each time. There may be none. */
  phonyOf(word: readonly Tile[]): Tile[] | undefined {
    const { tileSet } = this.index.lexicon;
    const readsBack = (tiles: Tile[]): boolean =>
      formatTiles(tileSet, parseWord(tileSet, spellWord(tileSet, tiles))) === formatTiles(tileSet, tiles);
    const ranked = this.editsOf(word)
      .map((tiles) => ({ tiles, logLikelihood: this.logLikelihood(tiles) }))
      .sort((a, b) => b.logLikelihood - a.logLikelihood);
    const phonies: Tile[][] = [];
    for (const { tiles } of ranked) {
      if (phonies.length === LIKELIEST) break;
      if (this.index.idOf(tiles) < 0 && !isSlur(tileSet, tiles) && readsBack(tiles)) phonies.push(tiles);
    }
    return phonies[Math.floor(seededRandom(hashOf(word))() * phonies.length)];
  }

  /** A vowel for a vowel, a consonant for a consonant, or two neighbours changed round. */
  private editsOf(word: readonly Tile[]): Tile[][] {
    const { tiles } = this.index.lexicon.tileSet;
    const edits: Tile[][] = [];
    word.forEach((letter, at) => {
      if (at > 0) edits.push(word.with(at - 1, letter).with(at, word[at - 1]));
      // Without its Q or Z, a phony would stand out in a list of such words.
      if (tiles[letter].value >= 8) return;
      for (let other = 1; other < tiles.length; other++) {
        if (this.vowels[other] === this.vowels[letter]) edits.push(word.with(at, other));
      }
    });
    return edits;
  }

  private logLikelihood(tiles: readonly Tile[]): number {
    let sum = 0;
    forEachTrigram(
      tiles,
      (bigram, trigram) => (sum += Math.log((this.trigrams[trigram] + 0.01) / (this.bigrams[bigram] + 1))),
    );
    return sum;
  }
}

function forEachTrigram(letters: ArrayLike<Tile>, visit: (bigram: number, trigram: number) => void): void {
  for (let at = 0, bigram = EDGE; at <= letters.length; at++) {
    const trigram = bigram * SPAN + (at < letters.length ? letters[at] : EDGE);
    visit(bigram, trigram);
    bigram = trigram % SPAN ** 2;
  }
}
