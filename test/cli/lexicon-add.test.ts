import { execFile } from 'node:child_process';
import { once } from 'node:events';
import { createServer } from 'node:http';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { gzipSync } from 'node:zlib';
import { createTar } from 'nanotar';
import { afterAll, beforeAll, expect, it } from 'vitest';
import { CLI, rackful, temporaryFile, temporaryFolder } from '../support/cli.ts';

function tarball(name, files) {
  const entries = Object.entries({ 'package.json': JSON.stringify({ name, version: '2.0.0' }), ...files });
  return gzipSync(createTar(entries.map(([file, data]) => ({ name: `package/${file}`, data }))));
}

const FRENCH = 'an-array-of-french-words';
const french = tarball(FRENCH, { 'index.json': JSON.stringify(['été', 'cœur', 'Paris', 'km', 'a', 'week-end']) });

/** A registry that has the French package and no other. */
const registry = createServer((request, response) => {
  const dist = { tarball: `http://${request.headers.host}/french.tgz` };
  const index = { name: FRENCH, versions: { '2.0.0': { name: FRENCH, version: '2.0.0', dist } } };
  const body = { [`/${FRENCH}`]: JSON.stringify(index), '/french.tgz': french }[request.url];
  response.writeHead(body ? 200 : 404).end(body);
});
beforeAll(() => once(registry.listen(0, '127.0.0.1'), 'listening'));
afterAll(() => registry.close());

function addFromRegistry(language, home) {
  const env = {
    ...Object.fromEntries(Object.entries(process.env).filter(([name]) => !/^npm_|proxy$/i.test(name))),
    RACKFUL_HOME: home,
    npm_config_registry: `http://127.0.0.1:${registry.address().port}/`,
    npm_config_noproxy: '127.0.0.1',
    npm_config_cache: join(home, 'npm'),
    npm_config_userconfig: join(home, 'npmrc'),
    npm_config_update_notifier: 'false',
  };
  return promisify(execFile)(process.execPath, [CLI, 'lexicon', 'add', language], { env, cwd: home });
}

function addFromFile(language, bytes) {
  const home = temporaryFolder();
  const { stderr } = rackful(['lexicon', 'add', language, '--from', temporaryFile('list.tgz', bytes)], { home });
  return { stderr, words: rackful(['lexicon', 'export', language], { home }).stdout.trim().split('\n') };
}

it('shows the source and the licence, downloads the list and makes it the default for its tiles', async () => {
  const home = temporaryFolder();
  const { stdout } = await addFromRegistry('french', home);
  expect(stdout).toMatch(
    /^Source: .*an-array-of-french-words@2.0.0\nLicence: MIT.*\n.*unofficial.*\nAdded french: 2 words/,
  );
  expect(rackful(['words', 'cœurété', '--tiles', 'french'], { home }).stdout).toBe('COEUR  7\nETE    3\n');
  expect(rackful(['lexicon', 'list', '--json'], { home }).json[0][2].licence).toContain('MIT');
});

it('says why a download failed, and what to do', async () => {
  await expect(addFromRegistry('polish', temporaryFolder())).rejects.toMatchObject({
    code: 2,
    stderr: expect.stringMatching(/^error: cannot download dictionary-pl@2.0.0: .*404.*--from\n$/),
  });
});

it('expands a spelling dictionary, without names, abbreviations, elisions or forbidden forms', () => {
  const affixes = ['SET UTF-8', 'FORBIDDENWORD !', 'SFX S Y 1', 'SFX S 0 s .', 'PFX L Y 1', "PFX L 0 l' ."];
  const entries = ['6', 'any/SL', 'col·legi/S', 'cançó/S', 'cançós/!', 'Barcelona/S', 'km'];
  const files = { 'index.aff': affixes.join('\n'), 'index.dic': entries.join('\n') };
  const { words } = addFromFile('catalan', tarball('dictionary-ca', files));
  expect(words).toEqual(['ANY', 'ANYS', 'CANÇO', 'COL·LEGI', 'COL·LEGIS']);
});

it('keeps German nouns, which have capitals as names do', () => {
  const files = { 'index.aff': 'SET UTF-8\nSFX S Y 1\nSFX S 0 s .', 'index.dic': '3\nBüro/Sm\nGoethe/S\ngroß' };
  expect(addFromFile('german', tarball('dictionary-de', files)).words).toEqual(['BÜRO', 'BÜROS', 'GROSS']);
});

it('refuses a damaged package, the wrong one, and a language that it has no list for', () => {
  expect(addFromFile('french', french.subarray(0, 40)).stderr).toContain('is not an npm package, or is damaged');
  expect(addFromFile('german', french).stderr).toContain('this is not the package dictionary-de');
  expect(addFromFile('klingon', french).stderr).toContain('choose from french, german, dutch, catalan, polish');
});
