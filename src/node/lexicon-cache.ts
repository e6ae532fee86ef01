/** Lists given as files are compiled once, and found again by their content. */
import { createHash } from 'node:crypto';
import { readdirSync, rmSync, statSync } from 'node:fs';
import { basename, dirname, extname, join } from 'node:path';
import type { ByteSource } from '../formats/lexicon-blocks.ts';
import { encodeLexiconFile } from '../formats/lexicon-file.ts';
import { parseLexicon } from '../formats/lexicon-source.ts';
import { MAX_LIST_BYTES, type WordList } from '../formats/word-list.ts';
import { atPlace, InputError, printable } from '../rules/errors.ts';
import type { TileSet } from '../rules/tile-set.ts';
import { homePath, readBytes, writeWhole } from './files.ts';
import { EXTENSION, readCompiled } from './lexicon-store.ts';
import { packageVersion } from './package-files.ts';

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

/** Decodes what `compile` makes of `content`. A cached copy that is missing or damaged is made anew. */
export function cached<T>(content: Uint8Array, tileSet: TileSet, compile: () => WordList, decode: Decoder<T>): T {
  const alphabet = [tileSet.tiles.map(({ label, lower }) => [label, lower]), tileSet.folds];
  // Another release may read the same file differently.
  const hash = createHash('sha256').update(JSON.stringify([packageVersion(), alphabet]));
  const path = homePath('cache', hash.update(content).digest('hex').slice(0, 32) + EXTENSION);
  try {
    return readCompiled(path, decode);
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
  }
  const bytes = encodeLexiconFile(compile());
  try {
    writeWhole(path, bytes);
    dropOldest(dirname(path));
  } catch (error) {
    // With a full or read-only disk the list still works; it is only slower to open.
    if (!(error instanceof InputError)) throw error;
  }
  return decode(bytes);
}

function dropOldest(folder: string): void {
  const files = readdirSync(folder)
    .filter((file) => file.endsWith(EXTENSION))
    .map((file) => join(folder, file))
    .map((path) => ({ path, made: statSync(path, { throwIfNoEntry: false })?.mtimeMs ?? 0 }));
  for (const { path } of files.sort((a, b) => b.made - a.made).slice(MAX_CACHED)) rmSync(path, { force: true });
}
