import { readFileSync } from 'node:fs';
import { encodeLexiconFile } from '../../src/formats/lexicon/file.ts';
import { encodeLexiconTransfer } from '../../src/formats/lexicon/transfer.ts';
import { parseWordList } from '../../src/formats/word-list/word-list.ts';
import { writeAtomically } from '../../src/node/files.ts';
import { getTileSet } from '../../src/rules/tile-sets.ts';
import type { Step } from '../step.ts';
import { WORD_DATA_INPUTS } from '../words/inputs.ts';
import { newerEnglish, SPELLING_DICTIONARIES } from '../words/newer-english.ts';

/** English without the newer words. What users have trained for English is filed under this list's fingerprint. */
const ENGLISH_BASE = 'dist/data/english-base.lexicon';

const readPackageFile = (path: string): string => readFileSync(`node_modules/${path}`, 'utf8');

function writeList(name: string, words: string, packages: readonly string[], licence: string): void {
  const list = parseWordList(words, name, getTileSet(name));
  writeAtomically(
    `dist/data/${name}.lexicon`,
    encodeLexiconFile(list, { source: `npm: ${packages.join(', ')}`, licence }),
  );
  writeAtomically(`dist/data/${name}.words`, encodeLexiconTransfer(list.lexicon));
  const licences = packages.map((source) => `===== ${source} =====\n\n${readPackageFile(`${source}/license`)}`);
  writeAtomically(`dist/data/licences/${name}.txt`, licences.join('\n'));
}

export const step: Step = {
  inputs: WORD_DATA_INPUTS,
  outputs: [
    ENGLISH_BASE,
    ...['english', 'spanish']
      .flatMap((name) => [`${name}.lexicon`, `${name}.words`, `licences/${name}.txt`])
      .map((path) => `dist/data/${path}`),
  ],
  async run() {
    const base = readPackageFile('word-list/words.txt');
    const baseList = parseWordList(base, 'english', getTileSet('english'));
    writeAtomically(ENGLISH_BASE, encodeLexiconFile(baseList, { source: 'npm: word-list', licence: 'MIT' }));
    const english = [base, ...(await newerEnglish())].join('\n');
    writeList('english', english, ['word-list', ...SPELLING_DICTIONARIES], 'MIT and BSD');
    const spanish = 'an-array-of-spanish-words';
    writeList('spanish', readPackageFile(`${spanish}/index.json`), [spanish], 'MIT');
  },
};
