import { createHash, createHmac } from 'node:crypto';
import { expect, test } from 'vitest';
import { bagRandom, hashOfSeed } from './fair-bag.ts';

test('the hash and the draws are as docs/api.md says, so that others can check a bag and old games still pass', () => {
  const key = Buffer.alloc(32, 'seed');
  const documented = (text) => createHmac('sha256', key).update(text).digest().readUIntBE(0, 6) / 2 ** 48;
  const random = bagRandom(key.toString('hex'), 2, 17);
  expect([random(), random()]).toEqual([documented('2:17:0'), documented('2:17:1')]);
  expect(hashOfSeed(key.toString('hex'))).toBe(createHash('sha256').update(key).digest('hex'));
});
