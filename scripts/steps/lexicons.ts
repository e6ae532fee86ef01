import { readFileSync } from 'node:fs';
import { encodeLexiconFile } from '../../src/formats/lexicon-file.ts';
import { parseWordList } from '../../src/formats/word-list.ts';
import { writeWhole } from '../../src/node/files.ts';
import { getTileSet } from '../../src/rules/tile-sets.ts';
import type { Step } from '../step.ts';

const LISTS = [
  { name: 'english', source: 'word-list', file: 'words.txt' },
  { name: 'spanish', source: 'an-array-of-spanish-words', file: 'index.json' },
];

export const step: Step = {
  inputs: ['src/lexicon', 'src/formats/lexicon-file.ts', 'src/formats/lexicon-blocks.ts', 'src/rules/tile-sets.ts'],
  outputs: LISTS.map(({ name }) => `dist/data/${name}.lexicon`),
  async run() {
    for (const { name, source, file } of LISTS) {
      const list = parseWordList(readFileSync(`node_modules/${source}/${file}`), name, getTileSet(name));
      writeWhole(`dist/data/${name}.lexicon`, encodeLexiconFile(list, { source: `npm: ${source}`, licence: 'MIT' }));
    }
  },
};
