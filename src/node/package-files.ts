import { readFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';

/** A path inside the package. This module lies two folders deep both as source and when built. */
export function packagePath(path: string): string {
  return fileURLToPath(new URL(`../../${path}`, import.meta.url));
}

export function packageVersion(): string {
  return (JSON.parse(readFileSync(packagePath('package.json'), 'utf8')) as { version: string }).version;
}
