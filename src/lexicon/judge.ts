import { InputError } from '../rules/errors.ts';
import type { TileSet } from '../rules/tile-set.ts';
import { parseWord, spellWord } from '../rules/tile-text.ts';
import type { Tile } from '../rules/tiles.ts';
import { withoutAccents } from './accents.ts';
import { hasWord, type Lexicon } from './lexicon.ts';

export interface Verdict {
  readonly valid: boolean;
  /** The words as they were understood. */
  readonly words: string[];
}

const WRITTEN_WORD = /^\p{L}[\p{L}\p{M}·'’-]*$/u;

/** One verdict for all the words. To say which failed would tell the players more than a challenge earns. */
export function judgeWords(lexicon: Lexicon, typed: readonly string[]): Verdict {
  const { tileSet } = lexicon;
  const words = typed.map((text) => tilesOf(tileSet, text));
  return {
    valid: words.every((tiles) => tiles !== undefined && hasWord(lexicon, tiles)),
    words: words.map((tiles, at) => (tiles ? spellWord(tileSet, tiles) : typed[at].toUpperCase())),
  };
}

/** A word that the tiles cannot spell, such as KIWI in Spanish, is simply not valid. A digit or a sign is a typo. */
function tilesOf(tileSet: TileSet, text: string): Tile[] | undefined {
  try {
    return parseWord(tileSet, text);
  } catch (error) {
    if (!(error instanceof InputError) || !WRITTEN_WORD.test(text)) throw error;
    const plain = withoutAccents(tileSet, text);
    return plain === undefined || plain === text ? undefined : tilesOf(tileSet, plain);
  }
}
