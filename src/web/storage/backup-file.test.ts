import { expect, it } from 'vitest';
import { formatBackup, parseBackup } from './backup-file.ts';

const value = { name: 'Müller', bytes: Uint8Array.of(1, 250) };
const backup = {
  preferences: { theme: 'dark' },
  records: [{ collection: 'lists', id: 'año', version: 1, revision: 'a', updated: 1, value }],
};
const text = formatBackup(backup);
const reversed = (_, entry) =>
  entry?.constructor === Object ? Object.fromEntries(Object.entries(entry).toReversed()) : entry;

it.each([
  ['as it was written', text],
  ['with its keys in another order', JSON.stringify(JSON.parse(text), reversed, 2)],
  ['with its accents decomposed', text.normalize('NFD')],
])('is read %s', (_, content) => expect(parseBackup(content)).toEqual(backup));

it('names the cause of a refusal, and the line where the JSON is broken', () => {
  expect(() => parseBackup(text.replace('Müller', 'Miller'))).toThrow(
    /edited or damaged: it does not match its checksum/,
  );
  const spaced = JSON.stringify(JSON.parse(text), null, 2);
  expect(() => parseBackup(spaced.replace('"dark"', '"dark",'))).toThrow(/^line 7: this backup is damaged/);
  expect(() => parseBackup(text.slice(0, -20))).toThrow(/damaged or cut short/);
  expect(() => parseBackup('{}')).toThrow(/not a Rackful backup/);
});
