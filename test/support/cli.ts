import { spawnSync } from 'node:child_process';
import { mkdtempSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { inject } from 'vitest';

export const CLI = fileURLToPath(new URL('../../dist/bin/rackful.js', import.meta.url));

/** A new empty folder, removed when the run ends. */
export const temporaryFolder = () => mkdtempSync(join(inject('scratch'), 'test-'));

export function temporaryFile(name, content) {
  const path = join(temporaryFolder(), name);
  writeFileSync(path, content);
  return path;
}

/** Runs the built command. `json` is its output parsed, a value for each line. */
export function rackful(
  args,
  { input = '', home = join(inject('scratch'), 'home'), env = {}, cwd = process.cwd() } = {},
) {
  const { status, stdout, stderr } = spawnSync(process.execPath, [CLI, ...args], {
    input,
    cwd,
    encoding: 'utf8',
    maxBuffer: 1 << 28,
    env: { ...process.env, NO_COLOR: '1', RACKFUL_HOME: home, ...env },
  });
  return {
    status,
    stdout,
    stderr,
    get json() {
      return stdout
        .split('\n')
        .filter(Boolean)
        .map((line) => JSON.parse(line));
    },
  };
}
