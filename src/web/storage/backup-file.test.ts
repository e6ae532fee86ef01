import { expect, it } from 'vitest';
import { formatBackup, parseBackup } from './backup-file.ts';

const value = { name: 'Müller', bytes: Uint8Array.of(1, 250) };
const backup = {
  preferences: { theme: 'dark' },
  records: [{ collection: 'lists', id: 'año', version: 1, revision: 'a', updated: 1, value }],
};
const text = formatBackup(backup);
const read = (content) => parseBackup(Buffer.from(content));
const reversed = (_, entry) =>
  entry?.constructor === Object ? Object.fromEntries(Object.entries(entry).toReversed()) : entry;

it.each([
  ['as it was written', text],
  ['with its keys in another order', JSON.stringify(JSON.parse(text), reversed, 2)],
  ['with its accents decomposed', text.normalize('NFD')],
])('is read %s', (_, content) => expect(read(content)).toEqual(backup));

it('names the cause of a refusal, and the line where the JSON is broken', () => {
  expect(() => read(text.replace('Müller', 'Miller'))).toThrow(/edited or damaged: it does not match its checksum/);
  const spaced = JSON.stringify(JSON.parse(text), null, 2);
  expect(() => read(spaced.replace('"dark"', '"dark",'))).toThrow(/^line 7: this backup is damaged/);
  expect(() => read(text.slice(0, -20))).toThrow(/damaged or cut short/);
  expect(() => read('{}')).toThrow(/not a Rackful backup/);
});
