import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { installPostgres } from './postgres.ts';

/** Gives the run a folder of its own, so that no test touches the user's lists or games. */
export default function setup(project) {
  installPostgres();
  delete process.env.DATABASE_URL;
  const scratch = mkdtempSync(join(tmpdir(), 'rackful-'));
  process.env.RACKFUL_HOME = join(scratch, 'home');
  project.provide('scratch', scratch);
  return () => rmSync(scratch, { recursive: true, force: true });
}
