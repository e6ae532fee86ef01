/** Definitions of words: those that ship, and those that came with a list. */
import { createDefiner, type Definer } from '../../formats/lexicon/definitions.ts';
import { decodeLexiconDefinitions } from '../../formats/lexicon/file.ts';
import { MAX_LIST_BYTES } from '../../formats/word-list/report.ts';
import type { ListOptions } from '../../formats/word-list/word-list.ts';
import type { OwnDefinitions } from '../../lexicon/senses.ts';
import type { TileSet } from '../../rules/tile-set.ts';
import { readBytes, readPackageData } from '../files.ts';
import { compileListFile } from './import.ts';
import { readStored, storedPath } from './store.ts';

export const defineWord: Definer = createDefiner(readPackageData);

/** The definitions that came with a list, by the name or file that `openLexicon` was given. */
export function openOwnDefinitions(nameOrFile: string, tileSet: TileSet, options?: ListOptions): OwnDefinitions {
  if (storedPath(nameOrFile)) return readStored(nameOrFile, decodeLexiconDefinitions);
  // Standard input can be read only once, and the words have been.
  if (nameOrFile === '-') return new Map();
  const source = { ...options, content: readBytes(nameOrFile, MAX_LIST_BYTES), tileSet };
  return compileListFile(nameOrFile, source, decodeLexiconDefinitions);
}
