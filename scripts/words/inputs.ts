import { readdirSync, readFileSync } from 'node:fs';
import { decodeLexiconFile } from '../../src/formats/lexicon/file.ts';
import type { Lexicon } from '../../src/lexicon/lexicon.ts';

/** The source that decides what the word data comes out as. */
export const WORD_DATA_INPUTS: readonly string[] = [
  'scripts/words',
  'src/lexicon',
  'src/rules/tile-text.ts',
  'src/rules/tile-sets.ts',
  ...readdirSync('src/formats').flatMap((file) =>
    /^(lexicon|word-list|text)/.test(file) ? [`src/formats/${file}`] : [],
  ),
];

export function builtEnglish(): Lexicon {
  return decodeLexiconFile(readFileSync('dist/data/english.lexicon')).lexicon;
}
