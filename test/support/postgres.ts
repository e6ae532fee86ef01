/** A PostgreSQL of our own for tests and benchmarks: on loopback, on a free port, in a temporary folder. */
import { type ChildProcess, execFileSync, spawn } from 'node:child_process';
import { randomBytes } from 'node:crypto';
import { once } from 'node:events';
import { chownSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { type AddressInfo, createServer } from 'node:net';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout as delay } from 'node:timers/promises';
import pg from 'pg';
import { findPostgres, IS_ROOT } from './postgres-install.ts';

const NOBODY = 65_534;

export const NO_POSTGRES = 'PostgreSQL was not found: npm test tries to install it, or put its initdb on PATH';

export async function freePort(): Promise<number> {
  const probe = createServer().listen(0, '127.0.0.1');
  await once(probe, 'listening');
  const { port } = probe.address() as AddressInfo;
  await once(probe.close(), 'close');
  return port;
}

export async function queryPostgres(url: string, text: string): Promise<Record<string, unknown>[]> {
  const client = new pg.Client(url).on('error', () => {});
  await client.connect();
  try {
    return (await client.query<Record<string, unknown>>(text)).rows;
  } finally {
    await client.end();
  }
}

export interface Postgres {
  /** Gives the URL of a new, empty database. */
  createDatabase(): Promise<string>;
  /** Offers TLS with a self-signed certificate for `localhost`, and gives its path. The user `secure` must use it. */
  enableTls(): Promise<string>;
  /** Stops at once with no checkpoint, so that the next start has to recover. */
  crash(): Promise<void>;
  start(): Promise<void>;
  remove(): Promise<void>;
}

export async function startPostgres(): Promise<Postgres> {
  const programs = findPostgres();
  if (!programs) throw new Error(NO_POSTGRES);
  const folder = mkdtempSync(join(tmpdir(), 'rackful-postgres-'));
  const [data, passwordFile] = [join(folder, 'data'), join(folder, 'password')];
  const password = randomBytes(12).toString('hex');
  writeFileSync(passwordFile, password);
  // PostgreSQL refuses to run as root.
  if (IS_ROOT) for (const path of [folder, passwordFile]) chownSync(path, NOBODY, NOBODY);
  const options = { cwd: folder, env: { LC_ALL: 'C' }, ...(IS_ROOT && { uid: NOBODY, gid: NOBODY }) };
  const setup = ['-D', data, '-U', 'rackful', '-A', 'scram-sha-256', '--pwfile', passwordFile, '-E', 'UTF8', '-N'];
  execFileSync(join(programs, 'initdb'), setup, { ...options, stdio: 'pipe' });

  const port = await freePort();
  const urlOf = (database: string): string => `postgres://rackful:${password}@127.0.0.1:${port}/${database}`;
  let server: ChildProcess | undefined;
  let databases = 0;
  const quit = (): void => void server?.kill('SIGQUIT');
  const cleanUp = (): void => {
    quit();
    rmSync(folder, { recursive: true, force: true, maxRetries: 5 });
  };
  process.on('exit', cleanUp);

  const postgres: Postgres = {
    async createDatabase() {
      const name = `rackful${++databases}`;
      await queryPostgres(urlOf('postgres'), `create database ${name}`);
      return urlOf(name);
    },
    async enableTls() {
      const key = ['-newkey', 'ec', '-pkeyopt', 'ec_paramgen_curve:prime256v1', '-nodes', '-keyout', 'server.key'];
      const request = ['req', '-x509', ...key, '-subj', '/CN=localhost', '-out', 'server.crt'];
      execFileSync('openssl', request, { ...options, cwd: data, env: process.env, stdio: 'pipe' });
      writeFileSync(join(data, 'pg_hba.conf'), 'hostnossl all secure all reject\nhost all all all scram-sha-256\n');
      await queryPostgres(urlOf('postgres'), 'alter system set ssl = on');
      await queryPostgres(urlOf('postgres'), 'select pg_reload_conf()');
      while ((await queryPostgres(urlOf('postgres'), 'show ssl'))[0].ssl !== 'on') await delay(20);
      return join(data, 'server.crt');
    },
    async start() {
      const args = ['-D', data, '-h', '127.0.0.1', '-p', String(port), '-k', ''];
      const started = (server = spawn(join(programs, 'postgres'), args, { ...options, stdio: 'pipe' }));
      let log = '';
      started.stderr.on('data', (text: Buffer) => (log = `${log}${text.toString()}`.slice(-2000)));
      while (!(await queryPostgres(urlOf('postgres'), 'select 1').catch(() => false))) {
        if (started.exitCode !== null) throw new Error(`PostgreSQL did not start:\n${log}`);
        await delay(50);
      }
    },
    async crash() {
      if (server?.exitCode !== null || server.signalCode !== null) return;
      quit();
      await once(server, 'exit');
    },
    async remove() {
      await postgres.crash();
      process.off('exit', cleanUp);
      cleanUp();
    },
  };
  await postgres.start();
  return postgres;
}
