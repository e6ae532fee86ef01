import { readFileSync } from 'node:fs';
import { encodeLexiconFile } from '../../src/formats/lexicon-file.ts';
import { encodeLexiconTransfer } from '../../src/formats/lexicon-transfer.ts';
import { parseWordList } from '../../src/formats/word-list.ts';
import { writeWhole } from '../../src/node/files.ts';
import { getTileSet } from '../../src/rules/tile-sets.ts';
import type { Step } from '../step.ts';
import { WORD_DATA_INPUTS } from '../words/inputs.ts';

const LISTS = [
  { name: 'english', source: 'word-list', file: 'words.txt' },
  { name: 'spanish', source: 'an-array-of-spanish-words', file: 'index.json' },
];

export const step: Step = {
  inputs: WORD_DATA_INPUTS,
  outputs: LISTS.flatMap(({ name }) => [`${name}.lexicon`, `${name}.words`, `licences/${name}.txt`]).map(
    (path) => `dist/data/${path}`,
  ),
  async run() {
    for (const { name, source, file } of LISTS) {
      const list = parseWordList(readFileSync(`node_modules/${source}/${file}`), name, getTileSet(name));
      writeWhole(`dist/data/${name}.lexicon`, encodeLexiconFile(list, { source: `npm: ${source}`, licence: 'MIT' }));
      writeWhole(`dist/data/${name}.words`, encodeLexiconTransfer(list.lexicon));
      writeWhole(`dist/data/licences/${name}.txt`, readFileSync(`node_modules/${source}/license`));
    }
  },
};
