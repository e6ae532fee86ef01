import {
  closeSync,
  fstatSync,
  fsyncSync,
  mkdirSync,
  openSync,
  readdirSync,
  readFileSync,
  readSync,
  realpathSync,
  renameSync,
  rmSync,
  statSync,
  writeFileSync,
} from 'node:fs';
import { homedir } from 'node:os';
import { dirname, join, resolve } from 'node:path';
import { fileURLToPath } from 'node:url';
import { atPlace, InputError, printable } from '../rules/errors.ts';

const CAUSES: Readonly<Record<string, string>> = {
  ENOENT: 'there is no such file or folder',
  ENOTDIR: 'part of the path is not a folder',
  EEXIST: 'part of the path is not a folder',
  EISDIR: 'it is a folder',
  EACCES: 'permission is denied',
  EPERM: 'permission is denied',
  EROFS: 'the disk is read-only',
  ENOSPC: 'the disk is full',
  EDQUOT: 'the disk quota is used up',
  EFBIG: 'the file would be larger than the system allows',
  EIO: 'the device has failed or gone',
  EBADF: 'it is not open for that',
  ENAMETOOLONG: 'the name is too long',
};

/** Turns a failure of the file system into an input error. Anything else is given back as it is. */
export function fileError(error: unknown, action: 'read' | 'write', path: string): unknown {
  if (!(error instanceof Error) || !('syscall' in error) || !('code' in error)) return error;
  const cause = CAUSES[String(error.code)] ?? String(error.code);
  return new InputError(`cannot-${action}`, `cannot ${action} ${printable(path)}: ${cause}`, { path, cause });
}

/** Runs `work`, and turns a failure of the file system into an input error. */
export function accessing<T>(action: 'read' | 'write', path: string, work: () => T): T {
  try {
    return work();
  } catch (error) {
    throw fileError(error, action, path);
  }
}

/** What `parse` makes of a file. Its input errors name the file. */
export function parseFile<T>(path: string, limit: number, parse: (bytes: Uint8Array) => T): T {
  const bytes = readBytes(path, limit);
  return atPlace(printable(path), () => parse(bytes));
}

/** The bytes of a file, or of standard input for `-`. More than `limit` bytes is refused without reading them all. */
export function readBytes(path: string, limit: number): Uint8Array {
  let file: number | undefined;
  let handlers: ReturnType<typeof process.rawListeners> = [];
  try {
    // No handler can run while this waits for a keyboard or a pipe, so Ctrl-C must be left to end the program.
    if (!(path === '-' ? fstatSync(0) : statSync(path)).isFile()) {
      handlers = process.rawListeners('SIGINT');
      process.removeAllListeners('SIGINT');
    }
    file = path === '-' ? 0 : openSync(path, 'r');
    const { size } = fstatSync(file);
    if (size > limit) throw tooLarge(path, limit);
    let bytes = new Uint8Array(size > 0 ? size + 1 : 1 << 16);
    let length = 0;
    for (let count; (count = readSome(file, bytes, length)) > 0;) {
      if ((length += count) > limit) throw tooLarge(path, limit);
      if (length < bytes.length) continue;
      const larger = new Uint8Array(length * 2);
      larger.set(bytes);
      bytes = larger;
    }
    return bytes.subarray(0, length);
  } catch (error) {
    throw fileError(error, 'read', path);
  } finally {
    if (file) closeSync(file);
    for (const handler of handlers) process.on('SIGINT', handler as () => void);
  }
}

/** Standard input may be a non-blocking pipe that has nothing yet. */
function readSome(file: number, bytes: Uint8Array, offset: number): number {
  for (;;) {
    try {
      return readSync(file, bytes, offset, bytes.length - offset, null);
    } catch (error) {
      if ((error as NodeJS.ErrnoException).code !== 'EAGAIN') throw error;
      Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 5);
    }
  }
}

function tooLarge(path: string, limit: number): InputError {
  const size = limit >= 2 ** 20 ? `${Math.round(limit / 2 ** 20)} MB` : `${Math.round(limit / 2 ** 10)} kB`;
  return new InputError('file-too-large', `${printable(path)} is larger than the limit of ${size}`, { path, limit });
}

/**
 * Writes a file whole or not at all: an interruption leaves what was there before. `mayReplace` is asked at the last
 * moment, and its answer is given back. A device or a pipe is written to, and a link is followed: neither is replaced.
 */
export function writeAtomically(path: string, content: Uint8Array | string, mayReplace = (): boolean => true): boolean {
  let partial: string | undefined;
  try {
    mkdirSync(dirname(path), { recursive: true });
    const existing = statSync(path, { throwIfNoEntry: false });
    if (existing && !existing.isFile()) {
      writeFileSync(path, content);
      return true;
    }
    const target = existing ? realpathSync(path) : path;
    const name = `${target}.${process.pid}.partial`;
    const file = openSync(name, 'w');
    partial = name;
    try {
      writeFileSync(file, content);
      fsyncSync(file);
    } finally {
      closeSync(file);
    }
    if (!mayReplace()) return false;
    renameSync(partial, target);
    return true;
  } catch (error) {
    throw fileError(error, 'write', path);
  } finally {
    if (partial !== undefined) rmSync(partial, { force: true });
  }
}

/** The paths of a folder's files that have an extension, the newest first. */
export function newestFiles(folder: string, extension: string): string[] {
  const paths = readdirSync(folder).flatMap((name) => (name.endsWith(extension) ? join(folder, name) : []));
  const times = new Map(paths.map((path) => [path, statSync(path, { throwIfNoEntry: false })?.mtimeMs ?? 0]));
  return paths.sort((a, b) => times.get(b)! - times.get(a)!);
}

/** A text that changes when the file does. There is none for a file that is not there. */
export function fileStamp(path: string | undefined): string | undefined {
  const file = path && statSync(path, { throwIfNoEntry: false });
  return file ? `${file.size} ${file.mtimeMs}` : undefined;
}

/** A path inside the folder that holds imported lists, caches and saved games. */
export function homePath(...parts: string[]): string {
  const { RACKFUL_HOME, XDG_DATA_HOME, LOCALAPPDATA } = process.env;
  if (RACKFUL_HOME) return resolve(RACKFUL_HOME, ...parts);
  const platformFolders: Partial<Record<NodeJS.Platform, string>> = {
    darwin: join(homedir(), 'Library', 'Application Support'),
    win32: LOCALAPPDATA || join(homedir(), 'AppData', 'Local'),
  };
  const data = platformFolders[process.platform] ?? (XDG_DATA_HOME || join(homedir(), '.local', 'share'));
  return join(data, 'rackful', ...parts);
}

/** A path inside the package. This module lies two folders deep both as source and when built. */
export function packagePath(path: string): string {
  return fileURLToPath(new URL(`../../${path}`, import.meta.url));
}

export const readPackageData = (path: string): Uint8Array => readBytes(packagePath(`dist/data/${path}`), Infinity);

export function packageVersion(): string {
  return (JSON.parse(readFileSync(packagePath('package.json'), 'utf8')) as { version: string }).version;
}
