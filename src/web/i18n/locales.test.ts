import { readdirSync, readFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { LANGUAGES, preferredLanguage } from '../../i18n/languages.ts';

const ERRORS = join('web', 'i18n', 'locales');
const folders = readdirSync('src', { recursive: true, encoding: 'utf8' }).filter(
  (path) => basename(path) === 'locales',
);

function entries(texts, prefix = '') {
  return Object.entries(texts).flatMap(([key, text]) =>
    typeof text === 'string' ? [[prefix + key, text]] : entries(text, `${prefix}${key}.`),
  );
}

/** Each key with the placeholders that it uses. Languages differ in their plural forms, so those count as one key. */
function shape(file) {
  const keys = {};
  for (const [key, text] of entries(JSON.parse(readFileSync(file, 'utf8')))) {
    const stem = key.replace(/_(zero|one|two|few|many|other)$/, '_plural');
    const names = Array.from(text.matchAll(/\{\{\s*(\w+)/g), (match) => match[1]);
    keys[stem] = [...new Set([...(keys[stem] ?? []), ...names])].sort((a, b) => a.localeCompare(b));
  }
  return keys;
}

const translations = LANGUAGES.filter((language) => language !== 'en');

describe.each(folders.filter((folder) => folder !== ERRORS))('the texts of %s', (folder) => {
  it.each(translations)('have the same keys and placeholders in %s as in English', (language) => {
    expect(shape(`src/${folder}/${language}.json`)).toEqual(shape(`src/${folder}/en.json`));
  });
});

// English needs none: an input error carries its own English message.
it.each(translations.slice(1))('translates the same errors into %s as into Spanish', (language) => {
  expect(shape(`src/${ERRORS}/errors.${language}.json`)).toEqual(shape(`src/${ERRORS}/errors.es.json`));
});

it('speaks the first language of the browser that it knows', () => {
  expect(preferredLanguage(['pl-PL', 'de-AT', 'en'])).toBe('de');
  expect(preferredLanguage(['ja'])).toBe('en');
});
