import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { basename } from 'node:path';
import { describe, expect, it } from 'vitest';
import { LANGUAGES, preferredLanguage } from '../../i18n/languages.ts';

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

describe.each(folders)('the texts of %s', (folder) => {
  const file = (name) => `src/${folder}/${name}.json`;
  const has = (prefix) => LANGUAGES.some((language) => existsSync(file(prefix + language)));

  it.runIf(has('')).each(['es', 'fr', 'de'])('have the same keys and placeholders in %s as in English', (language) => {
    expect(shape(file(language))).toEqual(shape(file('en')));
  });

  // English needs none: an input error carries its own English message.
  it.runIf(has('errors.')).each(['fr', 'de'])('translate the same errors into %s as into Spanish', (language) => {
    expect(shape(file(`errors.${language}`))).toEqual(shape(file('errors.es')));
  });
});

it('speaks the first language of the browser that it knows', () => {
  expect(preferredLanguage(['pl-PL', 'de-AT', 'en'])).toBe('de');
  expect(preferredLanguage(['ja'])).toBe('en');
});
