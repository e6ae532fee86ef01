/** Runs the steps named on the command line, or all of them, skipping any whose inputs have not changed. */
import { createHash } from 'node:crypto';
import { existsSync, mkdirSync, readdirSync, readFileSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import type { Step } from './step.ts';

const STAMPS = 'dist/cache';

function filesUnder(path: string): string[] {
  if (!existsSync(path) || /\.test\.tsx?$/.test(path)) return [];
  if (!statSync(path).isDirectory()) return [path];
  return readdirSync(path)
    .sort()
    .flatMap((entry) => filesUnder(join(path, entry)));
}

const stamps = new Map<string, string>();

async function build(name: string): Promise<string> {
  const known = stamps.get(name);
  if (known) return known;
  const { step } = (await import(`./steps/${name}.ts`)) as { step: Step };
  const hash = createHash('sha256');
  for (const need of step.needs ?? []) hash.update(await build(need));
  for (const file of [`scripts/steps/${name}.ts`, 'package-lock.json', ...step.inputs].flatMap(filesUnder)) {
    hash.update(file).update(readFileSync(file));
  }
  const stamp = hash.digest('hex');
  const stampFile = join(STAMPS, `${name}.stamp`);
  if (![stampFile, ...step.outputs].every(existsSync) || readFileSync(stampFile, 'utf8') !== stamp) {
    const started = performance.now();
    rmSync(stampFile, { force: true });
    await step.run();
    writeFileSync(stampFile, stamp);
    console.error(`built ${name} in ${((performance.now() - started) / 1000).toFixed(1)} s`);
  }
  stamps.set(name, stamp);
  return stamp;
}

mkdirSync(STAMPS, { recursive: true });
const asked = process.argv.slice(2);
const all = readdirSync('scripts/steps').map((file) => basename(file, '.ts'));
for (const name of asked.length > 0 ? asked : all) await build(name);
