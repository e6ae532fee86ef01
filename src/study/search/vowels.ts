import { languageOf } from '../../lexicon/language.ts';
import type { TileSet } from '../../rules/tile-set.ts';

const VOWELS = 'AEIOUÆØΑΕΗΙΟΥΩАЕИОУЫЭЮЯاوى';
const Y_IS_A_VOWEL = ['french', 'norwegian', 'polish', 'swedish'];

/** By tile. An accent does not change what a letter is, save in the Russian Й. */
export function vowelsOf(tileSet: TileSet): boolean[] {
  const vowels = Y_IS_A_VOWEL.includes(languageOf(tileSet)) ? `${VOWELS}Y` : VOWELS;
  return tileSet.tiles.map(({ label }) => {
    const bare = label.normalize('NFD').replace(/\p{M}/gu, '');
    return label !== 'Й' && bare.length === 1 && vowels.includes(bare);
  });
}
