import type { TileSet } from '../rules/tile-set.ts';
import type { Tile } from '../rules/tiles.ts';
import { languageOf } from './language.ts';
import { hasWord, type Lexicon } from './lexicon.ts';
import { SLUR_LISTS } from './slur-lists.ts';
import { Speller } from './speller.ts';
import { WordBuffer } from './word-buffer.ts';

const slursBySet = new WeakMap<TileSet, Lexicon>();

/** The slurs of a tile set's language. It is empty for a language that has no list. */
export function slursOf(tileSet: TileSet): Lexicon {
  let slurs = slursBySet.get(tileSet);
  if (!slurs) slursBySet.set(tileSet, (slurs = buildSlurs(tileSet)));
  return slurs;
}

/** Whether these tiles spell a slur. A blank counts as its letter. */
export function isSlur(tileSet: TileSet, tiles: readonly Tile[]): boolean {
  return hasWord(slursOf(tileSet), tiles);
}

/** The words of a list written as `stem/a,b`, which is the stem with each ending. An ending may be empty. */
export function expandEndings(list: string): string[] {
  return (list.match(/\S+/g) ?? []).flatMap((entry) => {
    const [stem, endings = ''] = entry.split('/');
    return endings.split(',').map((ending) => stem + ending);
  });
}

function buildSlurs(tileSet: TileSet): Lexicon {
  const speller = new Speller(tileSet);
  const words = new WordBuffer();
  for (const word of expandEndings(rot13(SLUR_LISTS[languageOf(tileSet)] ?? ''))) {
    const length = speller.spell(word);
    if (typeof length === 'number') words.add(speller.letters, length);
  }
  return words.toLexicon('slurs', tileSet);
}

function rot13(text: string): string {
  return text.replace(/[a-z]/g, (letter) => String.fromCharCode(97 + ((letter.charCodeAt(0) - 97 + 13) % 26)));
}
