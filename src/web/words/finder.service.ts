import { matchWords, type WordMatch } from '../../lexicon/find-words.ts';
import { type Hooks, hooksOf } from '../../lexicon/hooks.ts';
import { hasWord, type Lexicon } from '../../lexicon/lexicon.ts';
import type { TileSet } from '../../rules/tile-set.ts';
import { formatTiles, parseWord, spellWord } from '../../rules/tile-text.ts';
import { letterOf, type Tile } from '../../rules/tiles.ts';
import { openLexicon } from '../worker/lexicons.ts';
import type { Query } from './query.ts';
import { type Heading, resultRows, type Results } from './result-rows.ts';

export type WordRow = WordMatch & Hooks;

/** A stretch of a search's rows, starting at row `from`. The rest stay in the Worker. */
export interface ResultPage {
  readonly tileSet: TileSet;
  readonly words: number;
  readonly rowCount: number;
  readonly from: number;
  readonly rows: readonly (WordRow | Heading)[];
}

let last: { lexicon: Lexicon; key: string; results: Results } | undefined;

export const service = {
  async search(list: string, query: Query, from: number, count: number): Promise<ResultPage> {
    const lexicon = await openLexicon(list);
    const key = JSON.stringify(query);
    if (last?.lexicon !== lexicon || last.key !== key) last = { lexicon, key, results: resultRows(lexicon, query) };
    const { words, rows } = last.results;
    return {
      tileSet: lexicon.tileSet,
      words,
      rowCount: rows.length,
      from,
      rows: rows
        .slice(from, from + count)
        .map((row) => ('tiles' in row ? { ...row, ...hooksOf(lexicon, row.tiles) } : row)),
    };
  },

  /** The other words of the same letters. */
  async anagrams(list: string, word: readonly Tile[]): Promise<string[]> {
    const lexicon = await openLexicon(list);
    const { tileSet } = lexicon;
    // Commas keep a C and an H from being read as one tile.
    const rack = word.map((tile) => formatTiles(tileSet, [letterOf(tile)])).join(',');
    return matchWords(lexicon, rack, { exact: true, sort: 'alpha' })
      .map(({ tiles }) => spellWord(tileSet, tiles))
      .filter((other) => other !== spellWord(tileSet, word));
  },

  /** One verdict for all the words: a judge never says which of them failed. */
  async judge(list: string, typed: readonly string[]): Promise<{ valid: boolean; words: string[] }> {
    const lexicon = await openLexicon(list);
    const words = typed.map((text) => parseWord(lexicon.tileSet, text));
    return {
      valid: words.every((tiles) => hasWord(lexicon, tiles)),
      words: words.map((tiles) => spellWord(lexicon.tileSet, tiles)),
    };
  },
};
