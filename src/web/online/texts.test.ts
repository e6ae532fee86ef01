import { readdirSync, readFileSync } from 'node:fs';
import { expect, it } from 'vitest';
import { ERROR_STATUSES } from '../../online/errors.ts';

const read = (path) => JSON.parse(readFileSync(`src/web/${path}.json`, 'utf8'));

it("translates every error of the server's that a page can meet", () => {
  const known = read('i18n/locales/errors.es');
  // The first names the field at fault in its own words, and a page sends nothing but JSON.
  expect(Object.keys(ERROR_STATUSES).filter((code) => !known[code])).toEqual(['bad-request', 'not-json']);
});

it('has a text for every key that the pages name outright', () => {
  const sources = readdirSync('src/web/online', { recursive: true, encoding: 'utf8' }).filter((file) =>
    /(?<!\.test)\.tsx?$/.test(file),
  );
  const missing = sources.flatMap((file) => {
    const source = readFileSync(`src/web/online/${file}`, 'utf8');
    const folders = Array.from(source.matchAll(/(?:useTranslation\(|TFunction<)'(\w+)'/g), (match) => match[1]);
    return Array.from(source.matchAll(/\bt\('(?:(\w+):)?([\w.]+)'/g)).flatMap(([whole, folder, key]) => {
      const has = (name, path) => path.split('.').reduce((texts, part) => texts?.[part], read(`${name}/locales/en`));
      return (folder ? [folder] : folders).some((name) => has(name, key) ?? has(name, `${key}_other`)) ? [] : [whole];
    });
  });
  expect(missing).toEqual([]);
});
