import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { appendFileSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import { expect, it } from 'vitest';
import { CLI, rackful, temporaryFile, temporaryFolder } from '../support/cli.ts';
import { cardboxFile, WORDS } from '../support/study.ts';

const small = temporaryFile('small.txt', WORDS.join('\n'));

function student() {
  const home = temporaryFolder();
  const quiz = (args, input = '', env = {}) =>
    rackful(['quiz', ...args, ...(args.includes('--lexicon') ? [] : ['--lexicon', small])], { home, input, env });
  const start = (args) => {
    const env = { ...process.env, RACKFUL_HOME: home };
    return spawn(process.execPath, [CLI, 'quiz', ...args, '--lexicon', small, '--json'], { env });
  };
  return { quiz, start, history: join(home, 'study/cards.jsonl'), counts: () => quiz(['cards', '--json']).json[0] };
}

const firstLine = async (stream) => JSON.parse((await once(createInterface(stream), 'line'))[0]);

it('searches the built-in list, with definitions, another list and playability', () => {
  const args = ['includes:Q', 'not-includes:U', 'definition:shrub', `lexicon:${small}`, 'playability:1-9', '--define'];
  expect(rackful(['quiz', 'search', ...args, '--json']).json).toMatchObject([
    [{ word: 'QAT', points: 12, hooks: { back: ['S'] }, definition: expect.stringContaining('leaves') }],
  ]);
});

it('plays games for a list of its own, and keeps them', () => {
  const { quiz } = student();
  expect(quiz(['playability', '--games', '30', '--json']).json).toMatchObject([{ games: 30 }]);
  expect(quiz(['playability', '--games', '10', '--json']).json).toMatchObject([{ games: 30 }]);
});

it('asks each kind of question', () => {
  const { quiz, counts } = student();
  const anagram = quiz(['anagram:CAT'], 'dog\ntac\ncat\nact\n');
  expect(anagram.stderr).toMatch(/'dog' does not use these letters\s+TAC is not a word/);
  expect(anagram.stdout).toMatch(/1\/1 {2}ACT {2}\(2 words\)\s+Right\.[^]*1 of 1 right/);
  expect(quiz(['pattern:AT', '--kind', 'hook'], 'bcz-e\n').stdout).toMatch(/You missed: EAT QAT\s+Not words: ZAT/);
  const list = temporaryFile('mine.txt', 'ZO\n');
  expect(quiz(['--list', list, '--kind', 'judge', '--json'], 'what\nn\n').json).toMatchObject([{ grade: 'good' }]);
  expect(counts()).toMatchObject({ cards: 3, due: 0 });
});

it('goes on in the middle of a question', () => {
  const { quiz, counts } = student();
  expect(quiz(['anagram:CAT'], 'cat\n').stderr).toContain('Stopped');
  expect(quiz([], 'act\n').stdout).toMatch(/so far CAT[^]*Right/);
  expect(quiz([]).stderr).toMatch(/Nothing is due\. The next card comes back in \d days/);
  expect(counts()).toMatchObject({ cards: 1, wordsKnown: 2 });
});

it('fails a question when its time is up, and keeps that through a kill', async () => {
  const { start, counts } = student();
  const child = start(['length:2', '--time', '1']);
  expect(await firstLine(child.stdout)).toMatchObject({ grade: 'again' });
  child.kill('SIGKILL');
  await once(child, 'exit');
  expect(counts().cards).toBeGreaterThan(0);
});

it('keeps the answers of two quizzes that run at once', async () => {
  const { start, quiz, counts } = student();
  const first = start(['pattern:QI']);
  await once(first.stderr, 'data');
  quiz(['pattern:ZA'], 'za\n');
  first.stdin.end('qi\n');
  await once(first, 'exit');
  expect(counts()).toMatchObject({ cards: 2, wordsKnown: 2 });
});

it('exports and imports the same history in any time zone', () => {
  const [one, two] = [student(), student()];
  one.quiz(['pattern:QI'], 'qi\n', { TZ: 'Pacific/Kiritimati' });
  one.quiz(['add', '--list', temporaryFile('=1+1', 'CAT\n')]);
  const csv = one.quiz(['export'], '', { TZ: 'America/Los_Angeles' }).stdout;
  expect(csv).toContain(",'=1+1,");
  const anki = join(temporaryFolder(), 'cards.txt');
  one.quiz(['export', anki]);
  expect(two.quiz(['import', anki, '-', '--json'], csv, { TZ: 'Asia/Kolkata' }).json).toEqual([
    { format: 'anki', added: 2, updated: 0, kept: 0 },
    { format: 'csv', added: 0, updated: 0, kept: 2 },
  ]);
  expect(two.quiz(['export']).stdout).toBe(csv);
});

it('imports a cardbox, and changes nothing for a bad file', async () => {
  const { quiz, counts, history } = student();
  const cardbox = temporaryFile('Anagrams.db', await cardboxFile([['ACT', 3, 0, 3, 1.6e9, 50, 3, 1.601e9]]));
  expect(quiz(['import', cardbox]).stdout).toContain('1 card added');
  const before = readFileSync(history, 'utf8');
  const bad = quiz(['import', temporaryFile('bad.csv', 'question,due\nAA,\nAT,soon\n')]);
  expect(bad).toMatchObject({ status: 2, stderr: expect.stringMatching(/bad\.csv: line 3: the due 'soon'/) });
  expect(readFileSync(history, 'utf8')).toBe(before);
  expect(counts()).toMatchObject({ cards: 1, due: 1 });
  expect(quiz(['remove', 'pattern:CAT', '--json']).json).toEqual([{ removed: 1 }]);
  expect(counts().cards).toBe(0);
});

it('reads the first release of its history, past a line cut short, and leaves a later release alone', () => {
  const { quiz, counts, history } = student();
  quiz(['add', 'pattern:QI']);
  const row = '["english","anagram","ACT","review","","good","",0,1e12,1.1e12,1e12,2.3,2.1,0,1,0,2]';
  writeFileSync(history, `\n{"version":1,"cards":[${row}]}\n{"version":1,"cards":[["engl`);
  expect(quiz(['add', 'pattern:ZA']).stderr).toContain('line 3 is damaged');
  expect(counts()).toMatchObject({ cards: 2, due: 1, waiting: 1 });
  appendFileSync(history, '\n{"version":2}');
  expect(quiz([])).toMatchObject({ status: 2, stderr: expect.stringContaining('later release') });
});

it.each([
  [['sevns'], "'sevns' is neither a condition"],
  [['search', 'length:x'], "length: 'x' is not a number"],
  [['length:20'], 'no such words'],
  [['add'], 'say which words'],
  [['--list', 'nowhere.txt'], 'cannot read nowhere.txt'],
])('refuses %j', (args, cause) => {
  expect(student().quiz(args)).toMatchObject({ status: 2, stdout: '', stderr: expect.stringContaining(cause) });
});
