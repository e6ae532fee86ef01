import { join } from 'node:path';
import { sql } from 'kysely';
import { expect, onTestFinished, test, vi } from 'vitest';
import { closingAfter, connect, usingDatabase } from '../../src/server/db/open.ts';
import { rackful, temporaryFolder } from '../support/cli.ts';
import { describeOn } from '../support/online.ts';
import { startProxy } from '../support/postgres-proxy.ts';
import { queryPostgres } from '../support/postgres.ts';

const asUser = (url, username) => Object.assign(new URL(url), { username, password: 'secret' }).href;

function expectOneLine(args, DATABASE_URL, cause) {
  const { status, stderr } = rackful(args, { env: { DATABASE_URL } });
  expect([status, stderr]).toEqual([2, expect.stringMatching(/^error: .*\n$/)]);
  expect(stderr).toMatch(cause);
}

describeOn(
  'postgres',
  'connecting',
  (site) => {
    test('sends no start-up parameter that PgBouncer refuses, and still limits an idle transaction', async () => {
      const proxy = await startProxy(await site.postgres.createDatabase());
      const own = await site.start({ database: { place: { url: `${proxy.url}?sslmode=disable` } } });
      expect(proxy.parameters).toEqual(new Set(['client_encoding', 'database', 'user']));
      const { rows } = await own.query((db) => sql`show idle_in_transaction_session_timeout`.execute(db));
      expect(rows).toEqual([{ idle_in_transaction_session_timeout: '30s' }]);
      await own.server.close();
    });

    test('reads sslmode as psql does', async () => {
      vi.stubEnv('HOME', temporaryFolder());
      onTestFinished(() => void vi.unstubAllEnvs());
      const url = await site.postgres.createDatabase();
      const outcome = (query, base = url) =>
        connect({ url: `${base}?${query}` })
          .then((database) =>
            closingAfter(database, ({ db }) =>
              sql`select ssl from pg_stat_ssl where pid = pg_backend_pid()`.execute(db),
            ),
          )
          .then(
            ({ rows }) => (rows[0].ssl ? 'tls' : 'plain'),
            ({ code }) => code,
          );
      const modes = ['', 'disable', 'allow', 'prefer', 'require', 'verify-ca', 'verify-full'];
      const outcomes = (more = '', base = url) =>
        Promise.all(modes.map((mode) => outcome(`${mode && `sslmode=${mode}&${more}`}`, base)));
      const NO = 'bad-database';
      expect(await outcomes()).toEqual(['plain', 'plain', 'plain', 'plain', NO, NO, NO]);

      const root = `sslrootcert=${await site.postgres.enableTls()}`;
      expect(await outcomes()).toEqual(['tls', 'plain', 'plain', 'tls', 'tls', NO, NO]);
      // The certificate names localhost, and the URL has its number.
      expect(await outcomes(root)).toEqual(['tls', 'plain', 'plain', 'tls', 'tls', 'tls', NO]);
      expect(await outcome(`sslmode=verify-full&${root}`, url.replace('127.0.0.1', 'localhost'))).toBe('tls');
      expect(await outcome('sslrootcert=system')).toBe(NO);
      await queryPostgres(url, "create user secure password 'secret'");
      expect(await outcomes('', asUser(url, 'secure'))).toEqual(['tls', NO, 'tls', 'tls', 'tls', NO, NO]);
      vi.stubEnv('PGSSLMODE', 'disable');
      expect([await outcome(''), await outcome('sslmode=require')]).toEqual(['plain', 'tls']);
      await expect(connect({ url: `${url}?sslmode=required` })).rejects.toThrow("sslmode is 'required'");
    });

    test('tells a user who does not own the database what to ask for, which is enough', async () => {
      const owner = await site.postgres.createDatabase();
      await queryPostgres(owner, "create user tenant password 'secret'; revoke create on schema public from public");
      const url = asUser(owner, 'tenant');
      expectOneLine(['serve', '--host', '127.0.0.1', '--port', '0'], url, 'grant usage, create on schema public to');
      await queryPostgres(owner, 'grant usage, create on schema public to tenant');
      const own = await site.start({ database: { place: { url } } });
      const [ann, bob] = await own.guests();
      expect((await ann.move(await ann.startGame([bob]), '-')).turn).toBe(1);
    });

    test('serves tables that another user has made, with the right to change rows alone', async () => {
      const owner = await site.postgres.createDatabase();
      await usingDatabase({ url: owner }, async () => {});
      await queryPostgres(owner, "create user clerk password 'secret'; revoke create on schema public from public");
      const url = asUser(owner, 'clerk');
      expectOneLine(['admin', 'users'], url, 'permission denied');
      await queryPostgres(owner, 'grant select, insert, update, delete on all tables in schema public to clerk');
      const [ann, bob] = await (await site.start({ database: { place: { url } } })).guests();
      expect((await ann.move(await ann.startGame([bob], { rules: { clock: {} } }), '-')).turn).toBe(1);
    });

    test('refuses a restore in one line, into LATIN1 or when a row is turned away', async () => {
      const file = join(temporaryFolder(), 'server.db');
      await (await site.start({ database: { place: { file } } })).guest('語');
      const url = await site.postgres.createDatabase();
      await queryPostgres(url, "create database latin encoding 'LATIN1' locale 'C' template template0");
      expectOneLine(['admin', 'restore', file], url.replace(/\w+$/, 'latin'), /LATIN1.*--encoding UTF8/);

      await usingDatabase({ url }, ({ db }) => sql`alter table users add constraint nobody check (false)`.execute(db));
      expectOneLine(['admin', 'restore', file], url, 'nobody');
      expect(await queryPostgres(url, 'select * from settings')).toEqual([]);
    });
  },
  null,
);
