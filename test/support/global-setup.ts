import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { installPostgres } from './postgres-install.ts';

/** Gives the run a folder of its own, so that no test touches the user's lists or games. */
export default function setup(project) {
  // Only `npm test` does its own set-up: no other way of running the tests installs anything.
  if (process.env.npm_lifecycle_event === 'test') installPostgres();
  delete process.env.DATABASE_URL;
  const scratch = mkdtempSync(join(tmpdir(), 'rackful-'));
  process.env.RACKFUL_HOME = join(scratch, 'home');
  project.provide('scratch', scratch);
  return () => rmSync(scratch, { recursive: true, force: true });
}
