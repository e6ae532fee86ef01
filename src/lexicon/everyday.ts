import { sameAlphabet } from '../rules/tile-set.ts';
import { wordsInBoth } from './compare.ts';
import { languageOf } from './language.ts';
import type { Lexicon } from './lexicon.ts';

/** English vocabularies of about 4, 11, 40 and 63 thousand words. Each holds the ones before it, and no slur. */
export const VOCABULARIES = ['basic', 'common', 'familiar', 'wide'] as const;
export type Vocabulary = (typeof VOCABULARIES)[number];

/** Where a vocabulary lies in the data folder, in the transfer form. */
export function vocabularyPath(vocabulary: Vocabulary): string {
  return `everyday/${vocabulary}.words`;
}

/** The words of a vocabulary that `lexicon` allows, or nothing if the lexicon is not in its language and alphabet. */
export function everydayWords(lexicon: Lexicon, vocabulary: Lexicon): Lexicon | undefined {
  const { tileSet } = lexicon;
  if (languageOf(tileSet) !== languageOf(vocabulary.tileSet) || !sameAlphabet(tileSet, vocabulary.tileSet)) {
    return undefined;
  }
  return { ...wordsInBoth(vocabulary, lexicon), name: `${lexicon.name} (${vocabulary.name})`, tileSet };
}
