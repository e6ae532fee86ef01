import { readdirSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { parseGcg } from '../../src/formats/gcg/parse.ts';
import { gameState } from '../../src/rules/game-state.ts';
import { rackful, temporaryFile } from '../support/cli.ts';
import { dealt } from '../support/games.ts';
import { converse } from '../support/terminal.ts';

const saved = (racks, rules) => temporaryFile('game.json', JSON.stringify(dealt(racks, { rules })));
const movesIn = (path) => rackful(['replay', path, '--to', 'gcg']).stdout.match(/(?<=^>\S+ \S+ )\S+ \S+/gm);

describe('two terminals with one saved game', () => {
  async function openTwice(rules) {
    const path = saved('CATDOGS/HEXAAAA', rules);
    const [first, second] = [0, 1].map(() => converse(['play', '--resume', path]));
    for (const terminal of [first, second]) await terminal.type('', 'Rack');
    return { path, first, second };
  }

  it.each([[{}], [{ clock: {} }]])('lose no move, and the second to move is told (%j)', async (rules) => {
    const { path, first, second } = await openTwice(rules);
    await first.type('8G CAT\n', 'Ann: 8G CAT');
    await second.type('8G DOG\n', 'Ann: 8G DOG');
    const [one, two] = [await first.end('I8 THE\n'), await second.end()];
    const other = join(dirname(path), 'game-2.json');
    expect(one.output).not.toContain('warning');
    expect(two.output).toContain(
      `changed by another terminal or program. Its moves stay there, and yours are kept in ${other}`,
    );
    expect(two.output).toContain(`--resume ${other}`);
    expect([movesIn(path), movesIn(other)]).toEqual([['8G CAT', 'I8 .HE'], ['8G DOG']]);
  });

  it('leave no stale copy when the second only saves and quits', async () => {
    const { path, first, second } = await openTwice({ clock: {} });
    await first.end('8G CAT\n');
    expect((await second.end('save\n')).output).toContain('resume it again to see its moves');
    expect([readdirSync(dirname(path)), movesIn(path)]).toEqual([['game.json'], ['8G CAT']]);
  });
});

describe('people at one screen', () => {
  const CLEAR = '\u001b[2J\u001b[3J';
  const afterClearing = (text) => (text.includes(CLEAR) ? text.slice(text.lastIndexOf(CLEAR)) : 'never cleared: Rack');

  async function sitDown(path, ...args) {
    const terminal = converse(['play', '--resume', path, ...args], { isTerminal: true });
    await terminal.type('', 'Ann, press Enter');
    await terminal.type('\r', 'Ann> ');
    return terminal;
  }

  it('pass no rack on by a double tap, the arrow keys, a copy, resigning or leaving', async () => {
    const path = saved('QVVWWZJ/CATDOGS/', {});
    const terminal = await sitDown(path);
    await terminal.type('-QV\r\r', 'Bob, press Enter');
    expect(await terminal.type('\r', 'Bob, press Enter')).not.toContain('Rack');
    await terminal.type('ok\r', 'Bob> ');
    expect(await terminal.type('\u001b[A\u001b[A\u001b[A\u0015rules\r', 'Going out')).not.toContain('QV');

    const copy = join(dirname(path), 'copy.gcg');
    await terminal.type(`save ${copy}\r`, 'without the racks');
    expect(readFileSync(copy, 'utf8')).toContain('>Ann:  -2 +0 0');
    expect(gameState(parseGcg(readFileSync(copy)).game).racks.flat()).toEqual([]);

    await terminal.type('resign\r', '(y/n)');
    expect(afterClearing(await terminal.type('y\r', 'Cat, press Enter'))).not.toContain('Rack');
    await terminal.type('ok\r', 'Cat> ');
    expect(afterClearing(await terminal.type('\u0003', 'The game is saved'))).not.toContain('Rack');
  });

  it('get no free word check under challenge rules, unless they practise', async () => {
    const path = saved('CATDOGS/HEXAAAA', { challenge: 'double' });
    const terminal = await sitDown(path);
    await terminal.type('8G TCA\r', 'Bob, press Enter');
    await terminal.type('ok\r', 'Bob> ');
    expect(await terminal.type('hint\r', '--practice')).toContain('No: a hint would tell which words are good');
    await terminal.type('challenge\r', 'not valid');
    expect(await terminal.type('undo\r', '--practice')).toContain('No: a challenge cannot be taken back');
    await terminal.type('pass\r', 'Ann, press Enter');
    await terminal.end();

    const practice = await sitDown(path, '--practice');
    expect(await practice.type('hint\r', 'Equity')).not.toContain('No:');
  });
});
