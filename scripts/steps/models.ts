import { cpSync, readdirSync, rmSync } from 'node:fs';
import type { Step } from '../step.ts';

/** What `rackful train` made. Each file's header holds the command. */
export const step: Step = {
  inputs: ['models'],
  outputs: readdirSync('models').map((file) => `dist/data/models/${file}`),
  run() {
    rmSync('dist/data/models', { recursive: true, force: true });
    cpSync('models', 'dist/data/models', { recursive: true });
    return Promise.resolve();
  },
};
