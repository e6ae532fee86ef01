import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { request } from 'node:https';
import { join, resolve } from 'node:path';
import { text } from 'node:stream/consumers';
import { afterAll, beforeAll, expect, test, vi } from 'vitest';
import { WebSocket } from 'ws';
import { RATES } from '../../src/online/limits.ts';
import { findProgram } from '../support/browser-launch.ts';
import { temporaryFolder } from '../support/cli.ts';
import { spawnServer } from '../support/online-client.ts';
import { freePort } from '../support/postgres.ts';
import { describeWith } from '../support/skip-suite.ts';

const NO_CADDY = 'no Caddy was found: put caddy on PATH or name the program in RACKFUL_CADDY';
const RATE_SCALE = 0.05;
/** These keep Caddy to loopback and out of the system's certificates. */
const GLOBAL_OPTIONS = 'admin off\nskip_install_trust\nauto_https disable_redirects\ndefault_bind 127.0.0.1';
const program = findProgram('RACKFUL_CADDY', ['caddy']);

describeWith(program, 'the Caddyfile, on loopback', NO_CADDY, () => {
  let server, caddy, origin, tls;

  function post(path, body, { headers, localAddress } = {}) {
    const options = {
      ...tls,
      method: 'POST',
      localAddress,
      headers: { origin, 'content-type': 'application/json', ...headers },
    };
    return new Promise((resolve, reject) => {
      request(`${origin}${path}`, options, (response) =>
        resolve(
          text(response).then((answer) => ({
            status: response.statusCode,
            headers: response.headers,
            ...JSON.parse(answer || '{}'),
          })),
        ),
      )
        .on('error', reject)
        .end(JSON.stringify(body));
    });
  }

  beforeAll(async () => {
    const folder = temporaryFolder();
    const DOMAIN = `localhost:${await freePort()}`;
    origin = `https://${DOMAIN}`;
    server = await spawnServer({
      RACKFUL_HOME: folder,
      RACKFUL_PUBLIC_URL: origin,
      RACKFUL_TRUST_PROXY: '127.0.0.1',
      RACKFUL_RATE_SCALE: String(RATE_SCALE),
    });
    const config = join(folder, 'Caddyfile');
    writeFileSync(config, `{\n${GLOBAL_OPTIONS}\n}\nimport ${resolve('Caddyfile')}\n`);
    const env = { DOMAIN, UPSTREAM: new URL(server.url).host, HOME: folder, XDG_DATA_HOME: folder };
    caddy = spawn(program, ['run', '--config', config], { env, stdio: 'ignore' });
    const root = join(folder, 'caddy/pki/authorities/local/root.crt');
    const answers = () => {
      tls = { ca: existsSync(root) && readFileSync(root), family: 4 };
      return post('/api/games', {});
    };
    await vi.waitFor(answers, { timeout: 60_000, interval: 200 });
  });
  afterAll(async () => {
    caddy?.kill();
    await server?.kill();
  });

  test('carries a secure cookie, and with it a socket that tells of a change', async () => {
    const { id, headers } = await post('/api/guests', { name: 'Ann' });
    expect(headers['strict-transport-security']).toMatch(/^max-age/);
    expect(headers['set-cookie'][0]).toMatch(/HttpOnly; Secure; SameSite=Strict/);
    const cookie = headers['set-cookie'][0].split(';')[0];
    const socket = new WebSocket(`${origin.replace('http', 'ws')}/api/socket`, { ...tls, headers: { cookie, origin } });
    const next = async () => JSON.parse((await once(socket, 'message'))[0]);
    expect(await next()).toMatchObject({ type: 'hello', user: id });
    const [message, game] = await Promise.all([next(), post('/api/games', {}, { headers: { cookie } })]);
    expect(message).toMatchObject({ type: 'summary', game: { id: game.id } });
    socket.close();
    const foreign = await post('/api/games', {}, { headers: { cookie, origin: 'https://other.example' } });
    expect(foreign.error).toBe('bad-origin');
  });

  test('limits each visitor by their own address, whatever they claim it to be', async () => {
    const limit = RATES.guestsPerMinute * RATE_SCALE;
    const statuses = [];
    for (let count = 0; count <= limit; count++) {
      const headers = { 'x-forwarded-for': `203.0.113.${count}` };
      statuses.push((await post('/api/guests', { name: 'Bob' }, { localAddress: '127.0.0.2', headers })).status);
    }
    expect(statuses).toEqual([...Array(limit).fill(200), 429]);
    expect((await post('/api/guests', { name: 'Cy' }, { localAddress: '127.0.0.3' })).status).toBe(200);
  });
});
