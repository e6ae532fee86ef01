import { readdirSync } from 'node:fs';
import { join, relative } from 'node:path';
import type { Step } from '../step.ts';
import { compressFiles } from '../web/compress.ts';
import { writePageFiles } from '../web/page-files.ts';

const OUTPUT = 'dist/web';
const NODE_ONLY = ['cli', 'node', 'server'];

function builtFiles(): string[] {
  return readdirSync(OUTPUT, { recursive: true, withFileTypes: true })
    .filter((entry) => entry.isFile())
    .map((entry) => relative(OUTPUT, join(entry.parentPath, entry.name)));
}

export const step: Step = {
  inputs: [
    'vite.config.ts',
    'scripts/web',
    ...readdirSync('src').flatMap((entry) => (NODE_ONLY.includes(entry) ? [] : [`src/${entry}`])),
  ],
  outputs: [`${OUTPUT}/index.html`],
  async run() {
    const { build } = await import('vite');
    await build({ logLevel: 'warn' });
    await writePageFiles(OUTPUT);
    await compressFiles(builtFiles().flatMap((file) => (/\.(html|png)$/.test(file) ? [] : join(OUTPUT, file))));
  },
};
