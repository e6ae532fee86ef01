import { basename } from 'node:path';
import { encodeLexiconFile, type Provenance } from '../formats/lexicon-file.ts';
import { parseLexicon } from '../formats/lexicon-source.ts';
import { MAX_LIST_BYTES, type WordList } from '../formats/word-list.ts';
import { atPlace, printable } from '../rules/errors.ts';
import type { TileSet } from '../rules/tile-set.ts';
import { readBytes, writeWhole } from './files.ts';
import { importPath } from './lexicon-store.ts';

/** Stores a list under its name. A list that had the name stays whole until the new one is. */
export function saveLexicon(list: WordList, provenance: Provenance): void {
  writeWhole(importPath(list.lexicon.name), encodeLexiconFile(list, provenance));
}

/** Compiles a word list or KWG file and stores it as `name`. */
export function importLexicon(path: string, name: string, tileSet: TileSet): WordList {
  // A bad name is refused before the long part.
  importPath(name);
  const bytes = readBytes(path, MAX_LIST_BYTES);
  const parsed = atPlace(printable(path), () => parseLexicon(bytes, basename(path), tileSet));
  const list = { ...parsed, lexicon: { ...parsed.lexicon, name } };
  saveLexicon(list, { source: path === '-' ? 'standard input' : printable(basename(path)) });
  return list;
}
