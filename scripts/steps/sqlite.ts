import { readFileSync } from 'node:fs';
import { writeAtomically } from '../../src/node/files.ts';
import { SQLITE_PATH } from '../../src/study/decks/zyzzyva.ts';
import type { Step } from '../step.ts';

/** Where each file of the data folder comes from. */
const FILES = {
  [SQLITE_PATH]: 'node_modules/sql.js/dist/sql-wasm-browser.wasm',
  'licences/sql-js.txt': 'node_modules/sql.js/LICENSE',
};

/** SQLite as WebAssembly, which reads Zyzzyva's cardboxes in Node and in the browser. */
export const step: Step = {
  inputs: Object.values(FILES),
  outputs: Object.keys(FILES).map((path) => `dist/data/${path}`),
  async run() {
    for (const [path, source] of Object.entries(FILES)) writeAtomically(`dist/data/${path}`, readFileSync(source));
  },
};
