/** What is known about words besides whether they are valid: their meanings, and how familiar they are. */
import { createDefiner, type Definer } from '../../formats/lexicon/definitions.ts';
import { decodeLexiconDefinitions } from '../../formats/lexicon/file.ts';
import { decodeLexiconTransfer } from '../../formats/lexicon/transfer.ts';
import { type ListOptions, MAX_LIST_BYTES } from '../../formats/word-list/word-list.ts';
import { everydayWords, type Vocabulary, vocabularyPath } from '../../lexicon/everyday.ts';
import type { Lexicon } from '../../lexicon/lexicon.ts';
import type { OwnDefinitions } from '../../lexicon/senses.ts';
import type { TileSet } from '../../rules/tile-set.ts';
import { packagePath, readBytes } from '../files.ts';
import { compileListFile } from './import.ts';
import { readStored, storedPath } from './store.ts';

const readData = (path: string): Uint8Array => readBytes(packagePath(`dist/data/${path}`), Infinity);

export const defineWord: Definer = createDefiner(readData);

/** The definitions that came with a list, by the name or file that `openLexicon` was given. */
export function openOwnDefinitions(nameOrFile: string, tileSet: TileSet, options?: ListOptions): OwnDefinitions {
  if (storedPath(nameOrFile)) return readStored(nameOrFile, decodeLexiconDefinitions);
  // Standard input can be read only once, and the words have been.
  if (nameOrFile === '-') return new Map();
  const source = { ...options, content: readBytes(nameOrFile, MAX_LIST_BYTES), tileSet };
  return compileListFile(nameOrFile, source, decodeLexiconDefinitions);
}

/** The everyday words of a lexicon, or nothing if there is no vocabulary for its language. */
export function openEverydayWords(lexicon: Lexicon, vocabulary: Vocabulary): Lexicon | undefined {
  return everydayWords(lexicon, decodeLexiconTransfer(readData(vocabularyPath(vocabulary))));
}
