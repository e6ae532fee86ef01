import { spawn } from 'node:child_process';
import { createHash } from 'node:crypto';
import { once } from 'node:events';
import { cpSync, mkdirSync, readdirSync, readFileSync, statSync, truncateSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { beforeEach, expect, it } from 'vitest';
import { createGame } from '../../src/rules/game.ts';
import { getTileSet } from '../../src/rules/tile-sets.ts';
import { CLI, rackful, temporaryFile, temporaryFolder } from '../support/cli.ts';

let home;
beforeEach(() => {
  home = temporaryFolder();
});
const run = (...args) => rackful(args, { home });
const importList = (name, content, ...args) => run('lexicon', 'import', temporaryFile(name, content), ...args);

it('imports a list, shows what it skipped, and removes it again', () => {
  const { status, stdout, stderr } = importList('Club List.txt', Buffer.from('\ufeffok\r\nOK\r\nx1\r\new', 'utf16le'));
  expect(status).toBe(0);
  expect(stdout).toContain('Imported Club-List: 2 words for the english tiles, 1 duplicate merged, 1 entry skipped.');
  expect(stderr).toContain("line 3: 'x1' cannot be spelled");
  expect(run('check', 'OK', '--lexicon', 'club-list').status).toBe(0);
  const names = () => run('lexicon', 'list', '--json').json[0].map(({ name }) => name);
  expect(names()).toEqual(['english', 'spanish', 'Club-List']);
  run('lexicon', 'remove', 'club-list');
  expect(names()).toEqual(['english', 'spanish']);
});

it('keeps lists side by side, and shows the words that are in only one', () => {
  importList('nwl.txt', 'at\nta\nok');
  importList('csw.txt', 'at\nta\ntak');
  expect(run('lexicon', 'compare', 'nwl', 'csw', '--json').json).toEqual([
    { shared: 2, first: { name: 'nwl', only: ['OK'] }, second: { name: 'csw', only: ['TAK'] } },
  ]);
  expect(run('words', 'TAKO', '--lexicon', 'nwl', '--compare', 'csw').stdout).toBe(
    'TAK  7  only in csw\nOK   6  only in nwl\nAT   2\nTA   2\n',
  );
  expect(run('words', 'TAKO', '--lexicon', 'csw', '--not-in', 'nwl', '--json').json).toMatchObject([[{ word: 'TAK' }]]);
});

it('remembers the tile set of a list, and goes to KWG and back', () => {
  importList('tr.txt', 'ılık\nilik', '--tiles', 'turkish');
  expect(run('words', 'ilik', '--tiles', 'turkish').stdout).toBe('İLİK  4\n');
  const kwg = join(home, 'copy.kwg');
  run('lexicon', 'export', 'tr', kwg);
  run('lexicon', 'import', kwg, '--tiles', 'turkish');
  expect(run('lexicon', 'export', 'copy').stdout).toBe('ILIK\nİLİK\n');
});

it('compiles a file once, again when it changes, and again when its cache is damaged', () => {
  const file = temporaryFile('list.txt', 'cat\nx1');
  const find = () => run('words', 'CATS', '--lexicon', file);
  const expected = { stdout: 'CAT  5\n', stderr: expect.stringContaining("line 2: 'x1'") };
  expect(find()).toMatchObject(expected);
  const cache = join(home, 'cache', readdirSync(join(home, 'cache'))[0]);
  const [whole, { ino }] = [readFileSync(cache), statSync(cache)];
  expect(find()).toMatchObject(expected);
  expect(statSync(cache).ino).toBe(ino);

  writeFileSync(cache, Buffer.from(whole).fill(255, whole.length - 40, whole.length - 30));
  expect(find()).toMatchObject(expected);
  expect(readFileSync(cache)).toEqual(whole);
  writeFileSync(file, 'cats');
  expect(find().stdout).toBe('CATS  6\n');
});

it('asks for the column or the encoding where it must, and keeps each answer apart in the cache', () => {
  const file = temporaryFile('pets.csv', 'cat,feline\ndog,canine');
  expect(run('lexicon', 'import', file)).toMatchObject({
    status: 2,
    stderr: expect.stringMatching(/line 1: .*--column 2/),
  });
  expect(run('lexicon', 'export', file, '--column', '2').stdout).toBe('CANINE\nFELINE\n');
  expect(run('words', 'CAT', '--lexicon', file, '--column', '1', '--define').stdout).toMatch(/^CAT .*feline\n$/);
  expect(run('check', 'CAT', '--lexicon', file).status).toBe(2);

  const polish = Buffer.from('kot\ng\xb1ska', 'latin1');
  expect(importList('pl.txt', polish, '--tiles', 'polish', '--encoding', 'iso-8859-2').status).toBe(0);
  expect(run('lexicon', 'export', 'pl').stdout).toBe('GĄSKA\nKOT\n');
  expect(importList('pl.txt', polish, '--encoding', 'klingon')).toMatchObject({
    status: 2,
    stderr: expect.stringContaining("no encoding 'klingon'"),
  });
});

it('does not use what the first release made of a file', () => {
  const content = 'QI\nZO#';
  const { tiles, folds } = getTileSet('english');
  const alphabet = JSON.stringify([tiles.map(({ label, lower }) => [label, lower]), folds]);
  const key = createHash('sha256').update(`0.1.0${alphabet}${content}`).digest('hex').slice(0, 32);
  importList('misread.txt', 'QI');
  cpSync(join(home, 'lexicons/misread.lexicon'), join(home, `cache/${key}.lexicon`));
  expect(run('lexicon', 'export', temporaryFile('marked.txt', content)).stdout).toBe('QI\nZO\n');
});

it('warns of the unfinished games that need a list that is removed', () => {
  importList('club.txt', 'cat');
  importList('spare.txt', 'cat');
  const players = [{ name: 'Ann' }, { name: 'Bob' }];
  mkdirSync(join(home, 'games'));
  writeFileSync(join(home, 'games/one.json'), JSON.stringify(createGame({ players, lexicon: 'Club' })));
  writeFileSync(join(home, 'games/damaged.json'), '{');
  expect(run('lexicon', 'remove', 'spare')).toMatchObject({ status: 0, stderr: '' });
  expect(run('lexicon', 'remove', 'club', '--json')).toMatchObject({
    status: 0,
    json: [{ removed: 'club', savedGames: 1, onlineGames: 0 }],
    stderr: expect.stringMatching(/club is needed by 1 unfinished saved game:\n.*one\.json/),
  });
});

it('says how to mend a damaged import, and still lists the rest', () => {
  importList('club.txt', 'cat');
  truncateSync(join(home, 'lexicons/club.lexicon'), 20);
  expect(run('words', 'CAT', '--lexicon', 'club')).toMatchObject({
    status: 2,
    stderr: "error: 'club': the compiled list is damaged: it is cut short; import or add it again\n",
  });
  expect(run('lexicon', 'list').stdout).toContain('english');
});

it('leaves the old list whole when an import fails or is killed', async () => {
  importList('club.txt', 'cat');
  expect(importList('club.txt', Buffer.of(137, 80, 78, 71, 0, 0, 0, 13)).stderr).toMatch(
    /club.txt: this is not a text/,
  );
  expect(importList('club.kwg', Buffer.of(2, 0, 64, 0, 0, 0, 64)).stderr).toMatch(/club.kwg: .* cut short/);

  const env = { ...process.env, RACKFUL_HOME: home };
  const child = spawn(process.execPath, [CLI, 'lexicon', 'import', '-', 'club'], { env });
  // This is more than a pipe holds, so once it is written the import is under way.
  await new Promise((resolve) => child.stdin.write('dog\n'.repeat(500_000), resolve));
  child.kill('SIGKILL');
  await once(child, 'exit');
  expect(run('lexicon', 'export', 'club').stdout).toBe('CAT\n');
});

it('refuses a name that is taken or that leads elsewhere, and a file past the limit', () => {
  expect(importList('a.txt', 'cat', 'English').stderr).toContain('built-in');
  expect(importList('a.txt', 'cat', '../out').stderr).toContain('cannot be the name of a list');
  const huge = temporaryFile('huge.txt', '');
  truncateSync(huge, 257 * 2 ** 20);
  expect(run('lexicon', 'import', huge).stderr).toContain('larger than the limit of 256 MB');
  expect(readdirSync(home)).toEqual([]);
});

it('imports five million words', { tags: 'long' }, () => {
  const letters = Array.from('ABCDEFGHIJKLMNOPQRSTUVWXY');
  const pairs = letters.flatMap((first) => letters.map((second) => first + second));
  const endings = pairs.flatMap((pair) => letters.slice(0, 13).map((last) => `@${pair}${last}\n`)).join('');
  const { json } = importList('big.txt', pairs.map((pair) => endings.replaceAll('@', pair)).join(''), '--json');
  expect(json).toMatchObject([{ words: 5_078_125, rejected: 0 }]);
  expect(run('words', 'YYYYM', '--lexicon', 'big').stdout).toBe('YYYYM  19\n');
});
