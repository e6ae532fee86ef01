import { mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, it } from 'vitest';
import { rackful, temporaryFile, temporaryFolder } from '../support/cli.ts';
import { rowsWith } from '../support/games.ts';
import { describeShared, readSharedTable, sharedPath } from '../support/shared.ts';

const PLAYERS = '#player1 a Ann Lee\n#player2 b Bob\n';
const RECORD = `${PLAYERS}>a: EHY 8F HEY +18 18\n#note well begun\n>b: AEZ F8 HAZE +46 46\n`;
const replay = (args, input = RECORD) => rackful(['replay', '-', ...args], { input });

it('prints the sheet and the board, and warns of a miscount that it keeps', () => {
  const { status, stdout, stderr } = replay([]);
  expect([status, stderr]).toEqual([0, 'warning: -: line 5: F8 (H)AZE is recorded as 46 but scores 36\n']);
  expect(stdout).toMatch(
    /1 +Ann Lee +EHY +8F HEY +\+18 +18\n +well begun\n2 +Bob +AEZ +F8 \(H\)AZE +\+46 +46 +\(scores 36\)/,
  );
  expect(stdout).toMatch(/^10 │ · {2}\+3 .* Z /m);
  expect(stdout).toContain('Ann Lee 18, Bob 46. The game is not finished.');
});

it('gives the players, turns and warnings as JSON', () => {
  expect(replay(['--json']).json).toMatchObject([
    {
      players: [
        { name: 'Ann Lee', score: 18 },
        { name: 'Bob', score: 46 },
      ],
      turns: 2,
      warnings: [{ line: 5, message: expect.stringContaining('scores 36') }],
    },
  ]);
});

it("stops at any turn, with the next mover's rack", () => {
  expect(replay(['--turn', '1', '--to', 'cgp']).stdout).toBe(`${rowsWith('5HEY7')} AEZ/ 0/18 0\n`);
  expect(replay(['--turn', '0']).stdout).toContain('Ann Lee to move with EHY; 86 in the bag.');
  expect(replay(['--turn', '1', '--coordinates', 'german']).stdout).toContain('H6 HEY');
  expect(replay(['--turn', '3'])).toMatchObject({ status: 2, stderr: expect.stringContaining('there is no turn 3') });
});

it('converts to GCG that converts to itself', () => {
  const { stdout } = replay(['--to', 'gcg']);
  expect(stdout).toContain('\n#note well begun\n>b: AEZ F8 .AZE +46 46\n');
  expect(replay(['--to', 'gcg'], stdout).stdout).toBe(stdout);
});

it('takes thousands of files, and goes on past the bad ones', () => {
  const cwd = temporaryFolder();
  const names = Array.from({ length: 3000 }, (_, index) => `${index}.gcg`);
  for (const name of names.slice(1)) writeFileSync(join(cwd, name), `${PLAYERS}>a: EHY 8F HEY +18 18`);
  writeFileSync(join(cwd, names[1]), Buffer.alloc(100));
  writeFileSync(join(cwd, names[2]), `${PLAYERS}>a: EHY 8O HEY +18 18`);
  writeFileSync(join(cwd, names[3]), '#'.repeat(2 ** 20 + 1));
  const { status, json } = rackful(['replay', '--json', ...names], { cwd });
  expect([status, json.length, json.filter(({ turns }) => turns === 1).length]).toEqual([2, 3000, 2996]);
  expect(json.slice(0, 4).map(({ error }) => error)).toEqual([
    'cannot read 0.gcg: there is no such file or folder',
    expect.stringContaining('1.gcg: this is not a text file'),
    '2.gcg: line 3: the word runs off the board after O8',
    '3.gcg is larger than the limit of 1 MB',
  ]);
});

it('converts a folder, and writes over nothing', () => {
  const folder = temporaryFolder();
  mkdirSync(join(folder, 'round 2'));
  for (const name of ['game.gcg', 'round 2/game.GCG', 'notes.txt']) writeFileSync(join(folder, name), RECORD);
  expect(rackful(['replay', folder, '--to', 'gcg', '--out', folder]).status).toBe(0);
  expect(readdirSync(folder).sort()).toEqual(['game-2.gcg', 'game-3.gcg', 'game.gcg', 'notes.txt', 'round 2']);
  expect(readFileSync(join(folder, 'game.gcg'), 'utf8')).toBe(RECORD);
  expect(rackful(['replay', temporaryFolder()]).stderr).toMatch(/there is no .gcg file in/);
});

it.each([[[]], [['--json']], [['--to', 'gcg']], [['--to', 'cgp']]])('lets no escape through with %j', (args) => {
  const nasty = '\u001b[2J\u009b1m\u0007';
  const header = ['title', 'lexicon', 'game-type', 'player1 a', 'player2 b', nasty].map((name) => `#${name} X${nasty}`);
  const lines = [...header, `stray ${'text '.repeat(200)}${nasty}`, '>a: - +0 0', `#note ${nasty}`];
  const { status, stdout, stderr } = rackful(['replay', temporaryFile(`a${nasty}.gcg`, lines.join('\n')), ...args]);
  expect(status).toBe(0);
  expect(stdout + stderr).not.toMatch(/[^\P{Cc}\n]/u);
});

describeShared('the public records', () => {
  it('open in one call with their recorded scores, and only the broken ones are refused', () => {
    const index = readSharedTable('games/index.tsv');
    const { json } = rackful(['replay', '--json', ...index.map(({ file }) => file)], { cwd: sharedPath('games') });
    const isSound = ({ file }) => /^(?:valid|quirky)/.test(file);
    expect(json.filter(isSound).map(({ players }) => players.map(({ score }) => String(score)))).toEqual(
      index.filter(isSound).map(({ score1, score2 }) => [score1, score2]),
    );
    expect(json.map(({ error }) => error !== undefined)).toEqual(index.map(({ file }) => file.startsWith('broken')));
  });
});
