import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { spawnSync } from 'node:child_process';
import { beforeAll, describe, expect, it } from 'vitest';
import { rackful, temporaryFile, temporaryFolder } from '../support/cli.ts';
import { EMPTY_ROWS } from '../support/games.ts';

const PLAYERS = '#player1 a Ann\n#player2 b Bob\n';

describe('a list that was imported with French tiles', () => {
  const home = temporaryFolder();
  const run = (args, input = '') => rackful(args, { home, input });
  const position = `${EMPTY_ROWS} KYU/ 0/0 0`;
  const record = `#lexicon MOTS\n${PLAYERS}#rack1 KYUVVWZ\n`;
  beforeAll(() => {
    run(['lexicon', 'import', temporaryFile('mots.txt', 'KYU\nAN\n'), '--name', 'MOTS', '--tiles', 'french']);
  });

  it('brings them to each position that names it, and a line that cannot be played stops no other', () => {
    const operations = ['lex MOTS;', '-lex MOTS -ld french;', 'var wordsmog;', 'lex OSPS49;', 'lex MOTS; ld english;'];
    const lines = operations.map((text) => `${position} ${text}`).join('\n');
    const { json, status } = run(['moves', '--file', '-', '--json', '--sort', 'score'], lines);
    expect([status, ...json.map(({ moves, error }) => error ?? moves[0].score)]).toEqual([
      2,
      42,
      42,
      expect.stringContaining("'wordsmog' is a variant"),
      expect.stringContaining('no word list for the polish tiles'),
      20,
    ]);
  });

  it('brings them to a record that is replayed, reviewed or resumed', () => {
    expect(run(['replay', '-', '--to', 'cgp'], record).stdout).toContain(' lex MOTS; ld french;');
    const resumed = run(['play', '--resume', temporaryFile('game.gcg', record)], '8G KYU');
    expect(resumed.stdout).toContain('Ann: 8G KYU +42');
    const unnamed = `${PLAYERS}>a: KYUVVWZ 8G KYU +42 42`;
    const { json } = run(['review', '-', '--lexicon', 'MOTS', '--rollouts', '10', '--threads', '1', '--json'], unnamed);
    expect(json[0].warnings).toEqual([]);
  });

  it('brings them in the library', () => {
    const library = new URL('../../dist/lib/node.js', import.meta.url);
    const program = `const { parseCgp, parseGcg } = await import('${library.href}');
      console.log(parseCgp('${position} lex MOTS;').board.tileSet.name, parseGcg(${JSON.stringify(record)}).game.tileSet.name);`;
    const env = { RACKFUL_HOME: home };
    const { stdout } = spawnSync(process.execPath, ['--input-type=module', '-e', program], { env, encoding: 'utf8' });
    expect(stdout).toBe('french french\n');
  });
});

describe('a file of several games', () => {
  const games = [
    `${PLAYERS}>a: EHY 8F HEY +18 18\n`,
    `${PLAYERS}>a: ACT 8O CAT +10 10\n`,
    `${PLAYERS}>a: IQ 8G QI +22 22\n`,
  ];
  const path = temporaryFile('club.gcg', games.join(''));

  it('is replayed whole, past a bad one', () => {
    expect(rackful(['replay', path, '--json']).json).toMatchObject([
      { gameNumber: 1, players: [{ score: 18 }, {}] },
      { gameNumber: 2, line: 6, error: expect.stringContaining('club.gcg, game 2: line 6: ') },
      { gameNumber: 3, players: [{ score: 22 }, {}] },
    ]);
    expect(rackful(['replay', path, '--game-number', '3', '--json']).json).toMatchObject([{ gameNumber: 3 }]);
  });

  it.each([[['review', path]], [['play', '--resume', path]]])('asks for a choice (%#)', (args) => {
    expect(rackful(args)).toMatchObject({
      status: 2,
      stderr: `error: ${path}: this holds 3 games, and the second begins at line 4; choose one with --game-number N\n`,
    });
  });

  it('goes on with the one chosen, and is never written over', () => {
    const resume = ['play', '--resume', path, '--game-number', '3'];
    expect(rackful(resume).stdout).toContain('Ann: 8G QI +22');
    expect(rackful([...resume, '--save', path]).stderr).toContain('holds other games too');
    expect(readFileSync(path, 'utf8')).toBe(games.join(''));
  });
});

it('reads positions and games in the encoding that is named', () => {
  const utf16 = (text) => temporaryFile('file', Buffer.from(text, 'utf16le'));
  const moves = rackful(['moves', '--file', utf16(`${EMPTY_ROWS} QI/`), '--encoding', 'utf-16le', '--json']);
  expect(moves.json[0].moves[0].score).toBe(22);
  const record = temporaryFile('game.gcg', Buffer.from('#player1 a \xa3ukasz\n#player2 b Bob', 'latin1'));
  const names = ['iso-8859-2', 'latin1'].map(
    (encoding) => rackful(['replay', record, '--encoding', encoding, '--json']).json[0].players[0].name,
  );
  expect(names).toEqual(['Łukasz', '£ukasz']);
});

describe('limits on passes and exchanges', () => {
  const play = (options, lines) => {
    const path = join(temporaryFolder(), 'game.gcg');
    const args = ['play', '--players', 'Ann,Bob', '--save', path, ...options.split(' ')];
    return { path, stdout: rackful(args, { input: lines.join('\n') }).stdout };
  };

  it('are shown, kept in the record, and end the game', () => {
    const { path, stdout } = play('--rules polish --exchange-limit 1', ['pass', 'pass', 'pass']);
    expect(stdout).toContain('Each player may exchange once, while the bag holds 7 or more.');
    expect(stdout).toMatch(/Passes in a row: 3 of 4\n.*A pass ends the game\n.*Exchanges left: 1\n/);
    expect(rackful(['replay', path, '--to', 'cgp']).stdout).toContain(
      ' cr single; mcnz 12; passrounds 2; exchangelimit 1; passes 3; exchanges 0/0;',
    );
    expect(rackful(['play', '--resume', path], { input: 'pass' }).stdout).toContain('(everyone passed)');
  });

  it('can be lifted', () => {
    const options = '--rules polish --pass-rounds none --exchange-limit none --scoreless-limit none';
    const { stdout } = play(options, Array(14).fill('pass'));
    expect(stdout).toContain('The game is saved. To go on');
    expect(stdout).not.toMatch(/Scoreless turns|Passes in|Exchanges left|also ends/);
  });
});
