/**
 * The word finder's start-up and the cost of importing, each as a ratio to a yardstick run in turn with it.
 *
 *   npx tsx bench/lexicon.ts WORDS [MAGPIE MAGPIE_DATA]
 *
 * WORDS is an English list, MAGPIE is its release binary and MAGPIE_DATA its data folder. Build first. It needs bash.
 */
import { spawnSync } from 'node:child_process';
import { cpSync, mkdirSync, mkdtempSync, readFileSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { formatTable } from '../src/cli/output.ts';
import { packagePath } from '../src/node/files.ts';
import { median } from './median.ts';

type Command = readonly string[];

/** In milliseconds. */
interface Cost {
  readonly elapsed: number;
  readonly cpu: number;
}

const OPENING = `${Array.from({ length: 15 }, () => 15).join('/')} AEINRST/ 0/0 0`;

const [wordsPath, magpiePath, magpieData] = process.argv.slice(2).map((path) => resolve(path));
if (!wordsPath || (magpiePath && !magpieData)) {
  console.error('usage: tsx bench/lexicon.ts WORDS [MAGPIE MAGPIE_DATA]');
  process.exit(2);
}
const scratch = mkdtempSync(join(tmpdir(), 'rackful-bench-'));
const rackful = (...args: string[]): Command => [process.execPath, packagePath('dist/bin/rackful.js'), ...args];

/** Node cannot tell a child's CPU time, so the shell's `time` does. */
function run(command: Command): Cost {
  const { status, stderr } = spawnSync('bash', ['-c', 'time "$@" >/dev/null', 'bash', ...command], {
    cwd: scratch,
    encoding: 'utf8',
    env: { ...process.env, LC_NUMERIC: 'C', TIMEFORMAT: '%3R %3U %3S', RACKFUL_HOME: join(scratch, 'home') },
  });
  if (status !== 0) throw new Error(`${command.join(' ')} failed: ${stderr}`);
  const [elapsed, user, system] = stderr.trim().split(/\s+/).slice(-3).map(Number);
  return { elapsed: elapsed * 1000, cpu: (user + system) * 1000 };
}

/** Runs the commands in turn, and prints the median cost of each with its ratio to the first. */
function compare(rounds: number, commands: Readonly<Record<string, Command>>): void {
  const samples = Array.from({ length: rounds }, () => Object.values(commands).map(run));
  const figures = (index: number, kind: keyof Cost): string[] => {
    const [yardstick, cost] = [0, index].map((column) => median(samples.map((round) => round[column][kind])));
    return [cost.toFixed(0), `${(cost / yardstick).toFixed(2)}×`];
  };
  const rows = Object.keys(commands).map((name, index) => [
    name,
    ...figures(index, 'elapsed'),
    ...figures(index, 'cpu'),
  ]);
  console.log(`${formatTable([[`Median of ${rounds}`, 'Elapsed ms', '', 'CPU ms', ''], ...rows], 'lrrrr')}\n`);
}

/** Different words that share as little as real ones: the list, and then copies in which the letters are exchanged. */
function enlarged(words: readonly string[], count: number): string {
  const made = new Set<string>();
  for (let shift = 0; made.size < count; shift++) {
    if (shift === 26) throw new Error(`the list is too short to make ${count} words of`);
    const exchange = (letter: string): string => String.fromCharCode(65 + ((letter.charCodeAt(0) - 65 + shift) % 26));
    for (const word of words) if (made.size < count) made.add(word.replace(/./g, exchange));
  }
  const path = join(scratch, `${count}.txt`);
  writeFileSync(path, `${[...made].sort().join('\n')}\n`);
  return path;
}

function compareWithMagpie(list: string): void {
  for (const folder of ['letterdistributions', 'layouts', 'strategy']) {
    cpSync(join(magpieData, folder), join(scratch, 'data', folder), { recursive: true, dereference: true });
  }
  mkdirSync(join(scratch, 'data/lexica'));
  cpSync(list, join(scratch, 'data/lexica/CSWWL.txt'));
  const convert = (kind: string): string => `"$0" convert ${kind} CSWWL -threads 1 -savesettings false`;
  compare(5, {
    'MAGPIE: graph and word map': ['bash', '-c', `${convert('text2kwg')} && ${convert('text2wordmap')}`, magpiePath],
    'lexicon import': rackful('lexicon', 'import', list, 'list'),
    // The engine builds its own graph and index as it starts, so this with the import is all that MAGPIE builds.
    'first moves with the list': rackful('moves', OPENING, '--lexicon', 'list'),
  });
  // A conversion that fails still exits with 0.
  for (const file of ['CSWWL.kwg', 'CSWWL.wmp']) statSync(join(scratch, 'data/lexica', file));
}

try {
  compare(41, { 'node -e 0': [process.execPath, '-e', '0'], 'words RETINAS': rackful('words', 'RETINAS') });
  const words = readFileSync(wordsPath, 'utf8').toUpperCase().split(/\s+/).filter(Boolean);
  const lists = [words.length, words.length * 10, 5_000_000].map((count) => ({ count, path: enlarged(words, count) }));
  if (magpiePath) compareWithMagpie(lists[0].path);
  const imports = lists.map(({ count, path }): [string, Command] => [
    `import ${count.toLocaleString('en')} words`,
    rackful('lexicon', 'import', path, 'list'),
  ]);
  compare(3, Object.fromEntries(imports));
  compare(3, {
    'words RETINAS': rackful('words', 'RETINAS'),
    'words RETINAS, 5 million words': rackful('words', 'RETINAS', '--lexicon', 'list'),
    'words with fifteen blanks': rackful('words', '?'.repeat(15)),
  });
} finally {
  rmSync(scratch, { recursive: true, force: true });
}
