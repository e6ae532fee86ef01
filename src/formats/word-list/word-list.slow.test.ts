import { expect, it } from 'vitest';
import { MAX_WORDS } from '../../lexicon/word-buffer.ts';
import { getTileSet } from '../../rules/tile-sets.ts';
import { parseWordList } from './word-list.ts';

const read = (source) => parseWordList(source, 'test', getTileSet('english'));

it('refuses a list past the limit', () => {
  expect(() => read('aa\n'.repeat(MAX_WORDS + 1))).toThrow('limit of 10,000,000 words');
});
