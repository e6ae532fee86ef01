/** The library as its users get it: from the files that would be packed, with only the packages that it depends on. */
import { execFileSync, spawnSync } from 'node:child_process';
import { cpSync, mkdirSync, readFileSync, symlinkSync, writeFileSync } from 'node:fs';
import { dirname, join, resolve } from 'node:path';
import { inspect } from 'node:util';
import { build } from 'vite';
import { beforeAll, describe, expect, it } from 'vitest';
import { hostFolder } from './support/browser-host.ts';
import { describeBrowser, eventually } from './support/browser.ts';
import { temporaryFolder } from './support/cli.ts';

const examples = ['README.md', 'docs/library.md'].flatMap((page) =>
  [...readFileSync(page, 'utf8').matchAll(/```js\n([^]*?)```/g)].map(([, code], index) => ({
    name: `example ${index + 1} of ${page}`,
    code,
    printed: [...code.matchAll(/console\.log\(.*\); \/\/ (.*)/g)].map(([, line]) => line),
  })),
);

let project;

beforeAll(() => {
  project = temporaryFolder();
  const { files, dependencies } = JSON.parse(readFileSync('package.json', 'utf8'));
  for (const path of ['package.json', ...files.filter((entry) => !entry.startsWith('!'))]) {
    cpSync(path, join(project, 'node_modules/rackful', path), { recursive: true });
  }
  for (const name of Object.keys(dependencies)) {
    mkdirSync(dirname(join(project, 'node_modules', name)), { recursive: true });
    symlinkSync(resolve('node_modules', name), join(project, 'node_modules', name), 'junction');
  }
  writeFileSync(join(project, 'package.json'), '{ "type": "module" }');
});

describe('in Node', () => {
  it.each(examples)('$name prints what it says', ({ code, printed }) => {
    const output = execFileSync(process.execPath, ['--input-type=module'], {
      cwd: project,
      input: code,
      encoding: 'utf8',
    });
    expect(output.trimEnd().split('\n')).toEqual(printed);
  });

  it('exports just what the reference lists', async () => {
    const reference = readFileSync('docs/library.md', 'utf8');
    const listed = [...reference.matchAll(/^\| (`.*?) \|/gm)].flatMap(([, cell]) =>
      [...cell.matchAll(/`(\w+)\(/g)].map(([, name]) => name),
    );
    for (const entry of ['lib/node', 'browser/browser']) {
      expect(Object.keys(await import(resolve(`dist/${entry}.js`))).sort()).toEqual([...listed, 'InputError'].sort());
    }
  });

  it('has types that the examples meet and a wrong call does not', () => {
    const wrong = "import { findWords } from 'rackful';\nfindWords('english', 'ABC');";
    const names = [...examples.map(({ code }) => code.replace('error.code', 'error')), wrong].map((code, index) => {
      writeFileSync(join(project, `example${index}.ts`), code);
      return `example${index}.ts`;
    });
    const args = [
      resolve('node_modules/typescript/bin/tsc'),
      '--strict',
      '--noEmit',
      '--module',
      'nodenext',
      '--target',
      'es2023',
      ...names,
    ];
    const { stdout } = spawnSync(process.execPath, args, { cwd: project, encoding: 'utf8' });
    expect(stdout.trim().split('\n')).toEqual([
      expect.stringMatching(`^${names.at(-1)}.*not assignable to parameter of type 'Lexicon'`),
    ]);
  });
});

describeBrowser('through a bundler', (app) => {
  it('the examples print what they say', async () => {
    const root = join(project, 'site');
    mkdirSync(root);
    examples.forEach(({ code }, index) => writeFileSync(join(root, `${index}.js`), code));
    const script = examples.map((_, index) => `await import('./${index}.js');`).join('');
    writeFileSync(join(root, 'index.html'), `<link rel="icon" href="data:,"><script type="module">${script}</script>`);
    await build({ root, configFile: false, logLevel: 'error' });
    const host = await hostFolder(join(root, 'dist'));
    try {
      const init = () => {
        window.logged = [];
        console.log = (...values) => window.logged.push(values);
      };
      const page = await app.open(host.url, { init });
      const asNodeWould = (values) =>
        values.map((value) => (typeof value === 'string' ? value : inspect(value))).join(' ');
      const logged = () => page.evaluate(() => window.logged);
      const printed = examples.flatMap((example) => example.printed);
      await eventually(logged).toHaveLength(printed.length);
      expect((await logged()).map(asNodeWould)).toEqual(printed);
    } finally {
      await host.stop();
    }
  });
});
