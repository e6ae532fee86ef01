import { cpSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { temporaryFolder } from '../support/cli.ts';

export const fixture = (path) => fileURLToPath(new URL(`v1/${path}`, import.meta.url));

export const readFixture = (path) => readFileSync(fixture(path), 'utf8');

/** A copy of a file or folder that a test may change. */
export function copyOf(path) {
  const copy = join(temporaryFolder(), path);
  cpSync(fixture(path), copy, { recursive: true });
  return copy;
}
