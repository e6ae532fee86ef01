/** Lists given as files are compiled once, and found again by their content. */
import { basename, extname } from 'node:path';
import type { ByteSource } from '../formats/lexicon-blocks.ts';
import { encodeLexiconFile } from '../formats/lexicon-file.ts';
import { parseLexicon } from '../formats/lexicon-source.ts';
import { MAX_LIST_BYTES, type WordList } from '../formats/word-list.ts';
import { atPlace, printable } from '../rules/errors.ts';
import type { TileSet } from '../rules/tile-set.ts';
import { throughCache } from './cache.ts';
import { readBytes } from './files.ts';
import { EXTENSION, readCompiled } from './lexicon-store.ts';

const MAX_CACHED = 24;

export type Decoder<T> = (source: ByteSource | Uint8Array) => T;

/** The name that a list takes from its file. */
export function nameOfFile(path: string): string {
  return printable(basename(path, extname(path)));
}

/** Decodes the compiled form of a word list or KWG file. */
export function readListFile<T>(path: string, tileSet: TileSet, decode: Decoder<T>): T {
  const bytes = readBytes(path, MAX_LIST_BYTES);
  const compile = (): WordList => atPlace(printable(path), () => parseLexicon(bytes, basename(path), tileSet));
  return cached(bytes, tileSet, compile, decode);
}

/** Decodes what `compile` makes of `content`. */
export function cached<T>(content: Uint8Array, tileSet: TileSet, compile: () => WordList, decode: Decoder<T>): T {
  const alphabet = [tileSet.tiles.map(({ label, lower }) => [label, lower]), tileSet.folds];
  return throughCache([JSON.stringify(alphabet), content], {
    extension: EXTENSION,
    most: MAX_CACHED,
    read: (path) => readCompiled(path, decode),
    make() {
      const bytes = encodeLexiconFile(compile());
      return { value: decode(bytes), bytes };
    },
  });
}
