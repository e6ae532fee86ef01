import { existsSync } from 'node:fs';
import { homedir } from 'node:os';
import { join } from 'node:path';
import type { PostgresPool, PostgresPoolClient } from 'kysely';
import pg from 'pg';
import { InputError, quote } from '../../rules/errors.ts';
import { TIMEOUT_MS } from './database.ts';

/** Makes `sslmode` mean what it means to psql. The driver does so on request, but never tries a second way. */

const ATTEMPTS: ReadonlyMap<string, readonly string[]> = new Map([
  ['disable', ['disable']],
  ['allow', ['disable', 'require']],
  ['prefer', ['require', 'disable']],
  ['require', ['require']],
  ['verify-ca', ['verify-ca']],
  ['verify-full', ['verify-full']],
]);

/** The URLs to give the driver, in order, until one connects. */
export function urlsToTry(url: string): string[] {
  const [address] = url.split('#');
  const given = new URLSearchParams(address.split('?').slice(1).join('?'));
  const { PGSSLMODE, PGSSLROOTCERT } = process.env;
  const sslmode = given.get('sslmode') || PGSSLMODE;
  // `ssl=true` and `no-verify` are the driver's own, and keep its meaning.
  if (sslmode === 'no-verify' || (given.has('ssl') && !given.has('sslmode'))) return [url];

  const rootCert =
    given.get('sslrootcert') || PGSSLROOTCERT || [join(homedir(), '.postgresql', 'root.crt')].find(existsSync);
  // Whoever names a certificate and no mode is not to be let down to plain text.
  const wantsTls = rootCert === 'system' || [...given.keys()].some((name) => name.startsWith('ssl'));
  const mode = sslmode || (wantsTls ? 'verify-full' : 'prefer');
  const attempts = ATTEMPTS.get(mode);
  if (!attempts) {
    throw new InputError('bad-database', `sslmode is ${quote(mode)}: choose from ${[...ATTEMPTS.keys()].join(', ')}`);
  }
  return attempts.map((attempt) => {
    const sslrootcert = attempt === 'disable' || rootCert === 'system' ? '' : (rootCert ?? '');
    // Anyone can get a certificate from a public authority, so with those the host's name is checked too.
    const trustsPublic = attempt !== 'disable' && !sslrootcert && (attempt === 'verify-ca' || rootCert === 'system');
    const settings = { uselibpqcompat: 'true', sslmode: trustsPublic ? 'verify-full' : attempt, sslrootcert };
    // Of two parameters with one name, the driver takes the later.
    return `${address}${address.includes('?') ? '&' : '?'}${new URLSearchParams(settings).toString().replaceAll('%2F', '/')}`;
  });
}

/** Connections to PostgreSQL on which no query waits for ever. */

const CONNECTIONS = 10;
/** Time for the server to say that it has cancelled a slow query. One that says nothing is taken for gone. */
const CANCEL_MS = 500;

/**
 * These are set by a query, since PgBouncer refuses them as start-up parameters. An instance that freezes or is cut off
 * must not keep a game locked. A server tuned for speed may acknowledge commits that are not yet on disk, and any
 * stronger setting is kept.
 */
const sessionSettings = (timeoutMs: number): string => `
  set statement_timeout = ${timeoutMs};
  set idle_in_transaction_session_timeout = ${Math.max(30_000, timeoutMs)};
  select set_config('synchronous_commit', 'on', false) where current_setting('synchronous_commit') = 'off'`;

export function createPool(config: pg.ClientConfig, timeoutMs: number): PostgresPool {
  const pool = new pg.Pool({
    ...config,
    max: CONNECTIONS,
    idleTimeoutMillis: 600_000,
    allowExitOnIdle: true,
    // oxlint-disable-next-line typescript/no-misused-promises -- The pool awaits it, though its types do not say so.
    onConnect: (client) => {
      // The query that meets a broken connection reports it. Unheard, this event would end the process.
      client.on('error', () => {});
      const query = { text: sessionSettings(timeoutMs), query_timeout: TIMEOUT_MS };
      return client.query(query);
    },
  });
  const idle = new Set<pg.PoolClient>();
  pool
    .on('error', () => {})
    .on('release', (_error, client) => idle.add(client))
    .on('acquire', (client) => idle.delete(client))
    .on('remove', (client) => idle.delete(client));

  async function connect(): Promise<PostgresPoolClient> {
    const client = await pool.connect();
    // The driver's own limit would leave the connection open, and a rollback on it would wait as long again. The idle
    // connections are most likely dead too, and each would cost a request to find that out.
    const hangUp = (): void => {
      const error = new Error(`no answer on the connection in ${timeoutMs / 1000} seconds`);
      for (const each of [client, ...idle]) each.connection.stream.destroy(error);
    };
    function query(text: string, values: unknown[]): Promise<pg.QueryResult> {
      let lastChance: NodeJS.Immediate | undefined;
      // If it was this process that stalled, the answer is there to be read first.
      const timer = setTimeout(() => (lastChance = setImmediate(hangUp)), timeoutMs + CANCEL_MS);
      return client.query(text, values).finally(() => {
        clearTimeout(timer);
        clearImmediate(lastChance);
      });
    }
    // Kysely's other form of `query` takes a cursor, and none is used.
    return { query: query as unknown as PostgresPoolClient['query'], release: (discard) => client.release(discard) };
  }
  return { connect, end: () => pool.end() };
}
