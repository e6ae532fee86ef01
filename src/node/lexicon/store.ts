/** The compiled lists on disk: those built into the package, and those that the user has imported. */
import { closeSync, existsSync, fstatSync, openSync, readdirSync, readSync, rmSync } from 'node:fs';
import type { ByteSource } from '../../formats/blocks.ts';
import { decodeLexiconSummary, type LexiconSummary } from '../../formats/lexicon/file.ts';
import { attempt, InputError, quote } from '../../rules/errors.ts';
import { accessing, fileError, homePath, packagePath } from '../files.ts';

const BUILT_IN_LEXICONS: readonly string[] = ['english', 'spanish'];
export const EXTENSION = '.lexicon';

const FOLDER = 'lexicons';
const NAME = /^[\p{L}\p{N}][\p{L}\p{N}_.+-]{0,49}$/u;

export interface StoredLexicon extends LexiconSummary {
  readonly builtIn: boolean;
}

/** Names differ by more than case, as they must on most file systems. */
const keyOf = (name: string): string => name.normalize('NFC').toLowerCase();

export const sameLexiconName = (a: string, b: string): boolean => keyOf(a) === keyOf(b);

export const isBuiltIn = (name: string): boolean => BUILT_IN_LEXICONS.includes(keyOf(name));

/** Where the list of this name is, if there is one. */
export function storedPath(name: string): string | undefined {
  if (isBuiltIn(name)) return packagePath(`dist/data/${keyOf(name)}${EXTENSION}`);
  const path = NAME.test(name.normalize('NFC')) ? importPath(name) : undefined;
  return path && existsSync(path) ? path : undefined;
}

/** Where an imported list of this name belongs. No name can lead out of the folder. */
export function importPath(name: string): string {
  if (isBuiltIn(name)) {
    throw new InputError('built-in-lexicon', `${quote(name)} is a built-in list, and cannot be replaced or removed`, {
      name,
    });
  }
  if (!NAME.test(name.normalize('NFC'))) {
    const rule = 'use up to 50 letters, digits and _ . + -, and begin with a letter or digit';
    throw new InputError('bad-lexicon-name', `${quote(name)} cannot be the name of a list: ${rule}`, { name });
  }
  return homePath(FOLDER, keyOf(name) + EXTENSION);
}

/** Decodes as much of a compiled file as `decode` asks for. */
export function readCompiled<T>(path: string, decode: (source: ByteSource) => T): T {
  let file: number | undefined;
  try {
    const opened = (file = openSync(path, 'r'));
    const { size } = fstatSync(file);
    return decode((offset, length) => {
      const bytes = new Uint8Array(offset + length <= size ? length : 0);
      return bytes.subarray(0, readSync(opened, bytes, 0, bytes.length, offset));
    });
  } catch (error) {
    throw fileError(error, 'read', path);
  } finally {
    if (file !== undefined) closeSync(file);
  }
}

/** `readCompiled` for a list by name. Its original is not at hand, so damage cannot be mended here as a cache's is. */
export function readStored<T>(name: string, decode: (source: ByteSource) => T): T {
  const path = storedPath(name);
  if (!path) throw unknownLexicon(name);
  const read = attempt(() => readCompiled(path, decode));
  if (!(read instanceof InputError)) return read;
  const remedy = isBuiltIn(name) ? 'build or install Rackful again' : 'import or add it again';
  throw new InputError(read.code, `${quote(name)}: ${read.message}; ${remedy}`, { ...read.details, name });
}

/** The built-in lists, then the imported ones in alphabetical order, whether or not they can be read. */
function lexiconNames(): string[] {
  const folder = homePath(FOLDER);
  const files = existsSync(folder) ? accessing('read', folder, () => readdirSync(folder)).sort() : [];
  const names = files.filter((file) => file.endsWith(EXTENSION)).map((file) => file.slice(0, -EXTENSION.length));
  return [...BUILT_IN_LEXICONS, ...names.filter((name) => !isBuiltIn(name) && storedPath(name))];
}

/** Every list that can be opened by name. One that is damaged goes to `onDamaged` and does not hide the rest. */
export function listLexicons(onDamaged?: (name: string, error: InputError) => void): StoredLexicon[] {
  return lexiconNames().flatMap((name) => {
    const summary = attempt(() => readStored(name, decodeLexiconSummary));
    if (!(summary instanceof InputError)) return [{ ...summary, builtIn: isBuiltIn(name) }];
    onDamaged?.(name, summary);
    return [];
  });
}

export function unknownLexicon(name: string, what = 'list'): InputError {
  const message = `there is no ${what} ${quote(name)}; the lists are ${lexiconNames().join(', ')}`;
  return new InputError('unknown-lexicon', message, { name });
}

export function removeLexicon(name: string): void {
  const path = importPath(name);
  if (!existsSync(path)) throw unknownLexicon(name);
  accessing('write', path, () => rmSync(path));
}
