import { createDefiner } from '../../formats/lexicon/definitions.ts';
import { hasWord } from '../../lexicon/lexicon.ts';
import type { Sense } from '../../lexicon/senses.ts';
import type { TileSet } from '../../rules/tile-set.ts';
import { spellWord } from '../../rules/tile-text.ts';
import type { Tile } from '../../rules/tiles.ts';
import { openLexicon, openOwnDefinitions } from './lexicons.ts';
import { readData } from './page-client.ts';

type Word = readonly Tile[];

const DOWNLOADS_AT_ONCE = 4;

const define = createDefiner(readData);

export const service = {
  /** Fetches and builds a list ahead of its first use. */
  async prepare(list: string, tileSet?: TileSet): Promise<void> {
    await openLexicon(list, tileSet);
  },

  /** Those of the words that the list lacks. */
  async invalid(list: string, tileSet: TileSet, words: readonly Word[]): Promise<Word[]> {
    const lexicon = await openLexicon(list, tileSet);
    return words.filter((word) => !hasWord(lexicon, word));
  },

  async define(list: string, tileSet: TileSet, word: Word): Promise<readonly Sense[]> {
    return define(tileSet, word, await openOwnDefinitions(list));
  },

  /** One line of definition for each of the words that has any, by its spelling. */
  async glosses(list: string, words: readonly Word[]): Promise<Map<string, string>> {
    const [{ tileSet }, own] = await Promise.all([openLexicon(list), openOwnDefinitions(list)]);
    const glosses = new Map<string, string>();
    const waiting = [...words];
    const lookUp = async (): Promise<void> => {
      for (let word; (word = waiting.shift());) {
        const [sense] = await define(tileSet, word, own);
        if (sense) glosses.set(spellWord(tileSet, word), sense.lemma ? `${sense.lemma}: ${sense.text}` : sense.text);
      }
    };
    await Promise.all(Array.from({ length: DOWNLOADS_AT_ONCE }, lookUp));
    return glosses;
  },
};
