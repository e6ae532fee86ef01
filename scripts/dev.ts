/** `npm run dev`: the page with hot reload, against a server that is rebuilt and restarted when its source changes. */
import { type ChildProcess, spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { relative, resolve } from 'node:path';
import { createServer } from 'vite';
import { buildConstants } from './web/constants.ts';

const API_PORT = process.env.API_PORT ?? '5180';
/** Accounts and games made while developing stay apart from real ones. */
const HOME = process.env.RACKFUL_HOME ?? resolve('dist/cache/dev-home');
const SERVER_SOURCE = /^src[\\/](?!web|library).*(?<!\.test|\.generated)\.(ts|json)$/;

function startApi(): ChildProcess {
  const args = ['dist/bin/rackful.js', 'serve', '--host', '127.0.0.1', '--port', API_PORT];
  return spawn(process.execPath, args, { env: { ...process.env, RACKFUL_HOME: HOME }, stdio: ['ignore', 'ignore', 2] });
}

let api = startApi();
let restarts = Promise.resolve();

/** If the build fails it says why, and the server that is running stays. */
async function restartApi(): Promise<void> {
  const { status } = spawnSync(process.execPath, ['--import', 'tsx', 'scripts/build.ts', 'cli'], { stdio: 'inherit' });
  if (status !== 0) return;
  if (api.kill()) await once(api, 'exit');
  api = startApi();
}

const target = `http://127.0.0.1:${API_PORT}`;
const vite = await createServer({
  define: buildConstants(),
  // As the server does, so that a page at any depth finds its files.
  plugins: [{ name: 'base-at-root', transformIndexHtml: (html) => html.replace(/<base [^>]*>/, '<base href="/" />') }],
  server: { proxy: { '^/api/': { target, ws: true }, '^/(data/|lexicons/|icon-|manifest)': { target } } },
});
vite.watcher.add(resolve('src')).on('change', (path) => {
  if (SERVER_SOURCE.test(relative('.', path))) restarts = restarts.then(restartApi);
});
process.on('exit', () => api.kill());
await vite.listen();
vite.printUrls();
