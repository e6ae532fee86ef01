import { InputError, quote } from '../rules/errors.ts';
import { sameAlphabet } from '../rules/tile-set.ts';
import { edgeAfter, endsWord, forEachWord } from './graph.ts';
import type { Lexicon } from './lexicon.ts';
import { WordBuffer } from './word-buffer.ts';

/** The words of `lexicon` that `other` lacks. */
export function wordsOnlyIn(lexicon: Lexicon, other: Lexicon): Lexicon {
  return select(lexicon, other, false);
}

/** The words of `lexicon` that `other` has too. The time grows with `lexicon`, so give the smaller first. */
export function wordsInBoth(lexicon: Lexicon, other: Lexicon): Lexicon {
  return select(lexicon, other, true);
}

function select({ name, tileSet, graph }: Lexicon, other: Lexicon, shared: boolean): Lexicon {
  if (!sameAlphabet(tileSet, other.tileSet)) {
    const message = `${quote(name)} and ${quote(other.name)} are in different alphabets`;
    throw new InputError('wrong-alphabet', message, { name: other.name, tileSet: tileSet.name });
  }
  const words = new WordBuffer();
  forEachWord(graph, (letters, length) => {
    if (endsWord(edgeAfter(other.graph, other.graph.root, letters, length)) === shared) words.add(letters, length);
  });
  return words.toLexicon(name, tileSet);
}
