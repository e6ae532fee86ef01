import { execFileSync, spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, lstatSync, readFileSync, symlinkSync } from 'node:fs';
import { open } from 'node:fs/promises';
import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { writeAtomically } from '../../src/node/files.ts';
import { CLI, temporaryFile, temporaryFolder } from '../support/cli.ts';
import { EMPTY_ROWS } from '../support/games.ts';
import { converse } from '../support/terminal.ts';

const POSITION = `${EMPTY_ROWS} CAT/`;
const RECORD = '#player1 a Ann\n#player2 b Bob\n>a: EHY 8F HEY +18 18\n';

function newPipe() {
  const path = join(temporaryFolder(), 'pipe');
  execFileSync('mkfifo', [path]);
  return path;
}

describe.skipIf(process.platform === 'win32')('Ctrl-C', () => {
  it.each([[['best', '--file', '-']], [['review', '-']], [['best', POSITION, '--lexicon', '-']]])(
    'ends %j while it waits for standard input',
    async (args) => {
      const { child } = converse(args);
      // More than a pipe holds, so that the command is surely reading once it has been taken.
      await new Promise((resolve) => child.stdin.write('\n'.repeat(900_000), resolve));
      child.kill('SIGINT');
      expect(await once(child, 'exit')).toEqual([null, 'SIGINT']);
    },
  );

  it('ends a command that waits for a named pipe', async () => {
    const path = newPipe();
    const { child } = converse(['review', path]);
    const writer = await open(path, 'w');
    child.kill('SIGINT');
    expect(await once(child, 'exit')).toEqual([null, 'SIGINT']);
    await writer.close();
  });

  it('still gives the best so far once the input has been read', async () => {
    const terminal = converse(['best', '--file', '-', '--time', '600', '--threads', '1', '--json']);
    terminal.child.stdin.end(`${POSITION} 0/0 0 lex NONE;`);
    await once(terminal.child.stderr, 'data');
    terminal.child.kill('SIGINT');
    expect(await terminal.end()).toMatchObject({ status: 0, output: expect.stringContaining('"winProbability"') });
  });
});

describe.runIf(existsSync('/dev/full'))('output that cannot be written', () => {
  const inShell = (script, ...args) =>
    spawnSync('sh', ['-c', script, 'sh', process.execPath, CLI, ...args], {
      input: RECORD,
      encoding: 'utf8',
      env: { ...process.env, RACKFUL_HOME: temporaryFolder() },
    });

  it.each([[['--help']], [['check', 'ZZZZ']], [['words', 'RETINAS']], [['replay', '-']], [['play']]])(
    'ends %j with one line and status 2',
    (args) => {
      expect(inShell('"$@" > /dev/full', ...args)).toMatchObject({
        status: 2,
        stderr: 'error: cannot write standard output: the disk is full\n',
      });
    },
  );

  it('is reported when only a part of it fits', () => {
    const { status, stderr } = inShell(`ulimit -f 1; "$@" > ${temporaryFile('out', '')}`, 'replay', '-');
    expect([status, stderr]).toEqual([2, expect.stringMatching(/^error: cannot write standard output: .*\n$/)]);
  });

  it('gives status 2 when it is a warning', () => {
    expect(inShell('"$@" 2> /dev/full', 'replay', '-', '--tiles', 'french').status).toBe(2);
  });

  it('goes into a pipe or through a link that is named as the file, and replaces neither', async () => {
    const pipe = newPipe();
    const reader = spawn('cat', [pipe]);
    const received = reader.stdout.toArray();
    await once(reader, 'spawn');
    writeAtomically(pipe, 'words');
    expect(lstatSync(pipe).isFIFO()).toBe(true);
    expect((await received).join('')).toBe('words');

    const [file, link] = [temporaryFile('file', 'old'), join(temporaryFolder(), 'link')];
    symlinkSync(file, link);
    writeAtomically(link, 'new');
    expect([lstatSync(link).isSymbolicLink(), readFileSync(file, 'utf8')]).toEqual([true, 'new']);
  });
});
