import { existsSync, readFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { describe } from 'vitest';

const root = fileURLToPath(new URL('../../../shared/', import.meta.url));

export const sharedPath = (path) => root + path;

/** A suite that reads the public test data beside the checkout. Without the data it is skipped, or in CI it fails. */
export function describeShared(name, body) {
  if (existsSync(root)) return describe(name, body);
  if (process.env.CI) throw new Error(`${name} needs the test data in ../shared, which is absent`);
  console.warn(`skipping "${name}": the test data in ../shared is absent`);
  return describe.skip(name, () => {});
}

/** The rows of a tab-separated file, keyed by its header. */
export function readSharedTable(path) {
  const [header, ...rows] = readFileSync(sharedPath(path), 'utf8')
    .split('\n')
    .filter(Boolean)
    .map((line) => line.split('\t'));
  return rows.map((row) => Object.fromEntries(header.map((name, column) => [name, row[column] ?? ''])));
}
