import { basename } from 'node:path';
import { encodeLexiconFile, type Provenance } from '../../formats/lexicon/file.ts';
import { parseLexicon } from '../../formats/lexicon/source.ts';
import { MAX_LIST_BYTES } from '../../formats/word-list/report.ts';
import type { ListOptions, WordList } from '../../formats/word-list/word-list.ts';
import { atPlace, printable } from '../../rules/errors.ts';
import type { TileSet } from '../../rules/tile-set.ts';
import { readBytes, writeAtomically } from '../files.ts';
import { cached, type Decoder, type ListSource } from './cache.ts';
import { importPath } from './store.ts';

/** Stores a list under its name. A list that had the name stays whole until the new one is. */
export function saveLexicon(list: WordList, provenance: Provenance): void {
  writeAtomically(importPath(list.lexicon.name), encodeLexiconFile(list, provenance));
}

/** Compiles a word list or KWG file and stores it as `name`. */
export function importLexicon(path: string, name: string, tileSet: TileSet, options?: ListOptions): WordList {
  // A bad name is refused before the long part.
  importPath(name);
  const parsed = parseList(path, { ...options, content: readBytes(path, MAX_LIST_BYTES), tileSet });
  const list = { ...parsed, lexicon: { ...parsed.lexicon, name } };
  saveLexicon(list, { source: path === '-' ? 'standard input' : printable(basename(path)) });
  return list;
}

/** Compiles a word list or KWG file into the cache, unless it is there, and decodes it. */
export function compileListFile<T>(path: string, source: ListSource, decode: Decoder<T>): T {
  return cached(source, () => parseList(path, source), decode);
}

function parseList(path: string, { content, tileSet, column, encoding }: ListSource): WordList {
  return atPlace(printable(path), () => parseLexicon(content, basename(path), tileSet, { column, encoding }));
}
