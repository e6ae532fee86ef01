import { expect, it } from 'vitest';
import { readFixture } from './fixtures.ts';
import { interfaceOf } from './interface.ts';

it('keeps every export, command, option, JSON field, route and page of the first release', async () => {
  const today = new Set(await interfaceOf(process.cwd()));
  const released = readFixture('interface.txt').trim().split('\n');
  expect(released.filter((fact) => !today.has(fact))).toEqual([]);
});
