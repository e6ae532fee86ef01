/** Files that only save time: each is named by what it was made from, and is made anew if it is missing or damaged. */
import { createHash } from 'node:crypto';
import { rmSync } from 'node:fs';
import { dirname } from 'node:path';
import { unlessInputError } from '../rules/errors.ts';
import { homePath, newestFiles, packageVersion, writeAtomically } from './files.ts';

export interface CacheFormat<T> {
  readonly extension: string;
  /** How many files of this format to keep. */
  readonly maxFiles: number;
  /** Throws an `InputError` if the file is missing or damaged. */
  read(path: string): T;
  make(): { readonly value: T; readonly bytes: Uint8Array };
}

type Sources = readonly (string | NodeJS.ArrayBufferView)[];

export function cachePath(sources: Sources, extension: string): string {
  // Another release may make something else of the same sources.
  const hash = sources.reduce((sum, source) => sum.update(source), createHash('sha256').update(packageVersion()));
  return homePath('cache', hash.digest('hex').slice(0, 32) + extension);
}

export function throughCache<T>(sources: Sources, format: CacheFormat<T>): T {
  const path = cachePath(sources, format.extension);
  const found = unlessInputError(() => format.read(path));
  if (found !== undefined) return found;
  const { value, bytes } = format.make();
  // With a full or read-only disk everything still works; it is only slower to start.
  unlessInputError(() => {
    writeAtomically(path, bytes);
    for (const old of newestFiles(dirname(path), format.extension).slice(format.maxFiles)) rmSync(old, { force: true });
  });
  return value;
}
