import { cpSync, readdirSync } from 'node:fs';
import { basename, join, relative } from 'node:path';
import { OFFERS_PATH } from '../../src/formats/lexicon/offer.ts';
import { writeAtomically } from '../../src/node/files.ts';
import type { Step } from '../step.ts';
import { compressFiles } from '../web/compress.ts';
import { buildConstants } from '../web/constants.ts';
import { completeLicences } from '../web/licences.ts';
import { pagePaths, writePageFiles } from '../web/page-files.ts';

const OUTPUT = 'dist/web';
const LEFT_AS_IS = /\.(html|png|woff2|words|senses)$/;
const NODE_ONLY = ['cli', 'library', 'node', 'server'];

function builtFiles(): string[] {
  return readdirSync(OUTPUT, { recursive: true, withFileTypes: true })
    .filter((entry) => entry.isFile())
    .map((entry) => relative(OUTPUT, join(entry.parentPath, entry.name)).replaceAll('\\', '/'))
    .sort();
}

/** The steps that write to dist/data: the app ships all of that folder. */
async function dataSteps(): Promise<string[]> {
  const names: string[] = [];
  for (const name of readdirSync('scripts/steps').map((file) => basename(file, '.ts'))) {
    if (name === 'web') continue;
    const other = (await import(`./${name}.ts`)) as { step: Step };
    if (other.step.outputs.some((path) => path.startsWith('dist/data/'))) names.push(name);
  }
  return names;
}

export const step: Step = {
  needs: ['kernel', ...(await dataSteps())],
  inputs: [
    'package.json',
    'vite.config.ts',
    'scripts/web',
    ...readdirSync('src').flatMap((entry) => (NODE_ONLY.includes(entry) ? [] : [`src/${entry}`])),
  ],
  outputs: [`${OUTPUT}/index.html`],
  async run() {
    const { build } = await import('vite');
    const { buildServiceWorker } = await import('../web/service-worker.ts');
    await build({ logLevel: 'warn', define: buildConstants() });
    // The page takes lists in their transfer form, and has no use for the compiled one.
    cpSync('dist/data', join(OUTPUT, 'data'), { recursive: true, filter: (path) => !path.endsWith('.lexicon') });
    completeLicences(join(OUTPUT, 'licences.txt'));
    const pages = await pagePaths();
    await buildServiceWorker(OUTPUT, builtFiles(), pages);
    // The service worker needs none of what follows.
    writeAtomically(join(OUTPUT, OFFERS_PATH), '[]');
    writePageFiles(OUTPUT, pages);
    await compressFiles(builtFiles().flatMap((file) => (LEFT_AS_IS.test(file) ? [] : join(OUTPUT, file))));
  },
};
