/**
 * Carries out the Dockerfile with no container engine: each stage is a new folder that stands for its root. It then runs the
 * result as its CMD and HEALTHCHECK say, and plays a move. It needs Node 22 or later, and takes a few minutes.
 *
 *   npx tsx test/server/docker-steps.ts
 */
import { equal, match } from 'node:assert/strict';
import { execFileSync, execSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { cpSync, mkdirSync, mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { basename, join, matchesGlob, relative, resolve } from 'node:path';
import { setTimeout as delay } from 'node:timers/promises';
import { Caller, send } from '../support/online-client.ts';

const linesOf = (file) =>
  readFileSync(file, 'utf8')
    .split('\n')
    .filter((line) => /^[^#]/.test(line));
const ignored = linesOf('.dockerignore');
const isInContext = (path) => !ignored.some((pattern) => matchesGlob(relative('.', path), pattern));
const scratch = mkdtempSync(join(tmpdir(), 'rackful-image-'));
const image = { root: '', cwd: '', env: { ...process.env }, CMD: [], HEALTHCHECK: [] };
const rooted = (text, root = image.root) => text.replace(/(?<=^|[ =])\/(?=app|data|usr\/local)/g, `${root}/`);

const STEPS = {
  FROM(text) {
    image.root = join(scratch, text.split(' AS ')[1] ?? 'final');
    mkdirSync(join(image.root, 'usr/local/bin'), { recursive: true });
    image.env.PATH = `${image.root}/usr/local/bin:${process.env.PATH}`;
  },
  WORKDIR: (path) => mkdirSync((image.cwd = rooted(path)), { recursive: true }),
  COPY(text) {
    const [, stage, paths] = /^(?:--from=(\w+) )?(.*)/.exec(text);
    const sources = rooted(paths, join(scratch, stage ?? '')).split(' ');
    const target = sources.pop();
    for (const source of sources) {
      const to = resolve(image.cwd, target, target.endsWith('/') ? basename(source) : '');
      cpSync(source, to, { recursive: true, verbatimSymlinks: true, filter: stage ? undefined : isInContext });
    }
  },
  // There is no user `node` here.
  RUN: (command) => execSync(rooted(command).replace('chown node', 'test -d'), { ...image, stdio: 'inherit' }),
  ENV: (text) => Object.assign(image.env, Object.fromEntries([rooted(text).split('=')])),
  HEALTHCHECK: (text) => (image.HEALTHCHECK = JSON.parse(text.replace('CMD', ''))),
  CMD: (text) => (image.CMD = JSON.parse(text)),
};

for (const line of linesOf('Dockerfile')) {
  const [, name, text] = /^(\w+) (.*)/.exec(line);
  if (!['USER', 'VOLUME', 'EXPOSE'].includes(name)) STEPS[name](text);
}
rmSync(join(scratch, 'build'), { recursive: true });

const env = { ...image.env, PORT: '0', RACKFUL_HOST: '127.0.0.1', DATABASE_URL: '' };
const server = spawn(image.CMD[0], image.CMD.slice(1), { cwd: image.cwd, env, stdio: ['ignore', 'pipe', 'inherit'] });
try {
  const [url, PORT] = /http:\/\/[\d.]+:(\d+)/.exec(String(await once(server.stdout, 'data')));
  execFileSync(image.HEALTHCHECK[0], image.HEALTHCHECK.slice(1), { env: { ...env, PORT } });
  equal((await send('GET', `${url}/play`)).status, 200);
  const ann = await new Caller(url).become('Ann');
  const { id } = await ann.call('createGame', { body: { opponents: [{ level: 'expert' }], first: 'opponent' } });
  for (let tries = 0; tries < 300 && !(await ann.call('getGame', { id })).yourTurn; tries++) await delay(200);
  equal((await ann.call('getGame', { id })).turn, 1);
  match(execSync('rackful admin users', { env, encoding: 'utf8' }), /Ann/);
  console.log('The image serves the app, and its computer moves.');
} finally {
  server.kill();
  rmSync(scratch, { recursive: true });
}
