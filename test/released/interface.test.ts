import { expect, it } from 'vitest';
import { readFixture } from './fixtures.ts';
import { interfaceOf } from './interface.ts';

it('keeps every export, command, option, JSON field, route and page of the first release', async () => {
  const today = new Set(await interfaceOf(process.cwd()));
  const released = readFixture('interface.txt').trim().split('\n');
  /** A reply that has gained fields of its own no longer names its schema, but must still hold all of it. */
  const spelledOut = (fact) => {
    const [, reply, name] = /^(.* reply) #.*\/(\w+)$/.exec(fact) ?? [];
    const schema = new RegExp(`^schema ${name}(?=[.:])`);
    return reply ? released.filter((each) => schema.test(each)).map((each) => each.replace(schema, reply)) : fact;
  };
  const missing = (facts) => facts.filter((fact) => !today.has(fact));
  expect(missing(missing(released).flatMap(spelledOut))).toEqual([]);
});
