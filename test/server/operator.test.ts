import { execFile } from 'node:child_process';
import { readFileSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { sql } from 'kysely';
import { expect, onTestFinished, test, vi } from 'vitest';
import { migrate } from '../../src/server/db/migrations.ts';
import { openDatabase, usingDatabase } from '../../src/server/db/open.ts';
import { createServer } from '../../src/server/server.ts';
import { CLI, rackful, temporaryFile, temporaryFolder } from '../support/cli.ts';
import { describeOnBoth, topMove } from '../support/online.ts';
import { freePort } from '../support/postgres.ts';

/** A server in this process goes on working meanwhile. */
const admin = ({ env }, ...args) =>
  promisify(execFile)(process.execPath, [CLI, 'admin', ...args], {
    env: { ...process.env, NO_COLOR: '1', ...env },
  }).then(
    (output) => ({ status: 0, ...output }),
    ({ code, stdout, stderr }) => ({ status: code, stdout, stderr }),
  );

async function contents(db) {
  const names = (await db.introspection.getTables()).map(({ name }) => name).filter((name) => name !== 'migrations');
  const rowsOf = async (name) =>
    (await db.selectFrom(name).selectAll().execute()).map((row) => JSON.stringify(row)).sort();
  return Object.fromEntries(await Promise.all(names.map(async (name) => [name, await rowsOf(name)])));
}

describeOnBoth(
  'an operator',
  (site) => {
    async function inUse(database) {
      // While time stands still, a running server changes nothing by itself.
      const clock = vi.spyOn(Date, 'now').mockReturnValue(Date.now());
      onTestFinished(() => clock.mockRestore());
      const own = await site.start({ database });
      const [ann, bob] = await own.guests();
      await bob.move(await ann.startGame([bob], { rated: true }), 'resign');
      const game = await ann.startGame([bob], { rules: { preset: 'correspondence' } });
      await ann.move(game, await topMove(game));
      await ann.call('chat', { id: game.id, body: { text: 'ñ 語 🎲' } });
      return { own, bob, game };
    }

    async function expectToCarryOn({ own, bob, game }, database) {
      const restored = await site.start({ database });
      expect(await restored.query(contents)).toEqual(await own.query(contents));
      bob.url = restored.url;
      expect((await bob.move(game, await topMove(await bob.see(game)))).turn).toBe(2);
    }

    test('backs up a running server, and restores only into an empty database', async () => {
      const before = await inUse();
      const chatter = Array.from({ length: 2100 }, (_, index) => index + 2);
      const rows = chatter.map((number) => ({ game_id: before.game.id, number, seat: 0, text: 'x', at: 0, key: null }));
      await before.own.query((db) => db.insertInto('chat').values(rows).execute());
      const file = join(temporaryFolder(), 'backup.db');
      expect((await admin(before.own.database, 'backup', file)).stdout).toContain('2 users and 2 games');
      expect(statSync(file).mode & 0o077).toBe(0);
      expect(await admin(before.own.database, 'backup', file)).toMatchObject({
        status: 2,
        stderr: expect.stringContaining('exists'),
      });
      expect(await admin(before.own.database, 'restore', file)).toMatchObject({
        status: 2,
        stderr: expect.stringContaining('empty'),
      });
      const empty = await site.newDatabase();
      expect((await admin(empty, 'restore', file)).status).toBe(0);
      await expectToCarryOn(before, empty);
    });

    test('moves an embedded database to a new one of this kind', async () => {
      const file = join(temporaryFolder(), 'server.db');
      const before = await inUse({ place: { file } });
      const empty = await site.newDatabase();
      expect((await admin(empty, 'restore', file)).status).toBe(0);
      await expectToCarryOn(before, empty);
    });

    test('closes and opens a running server, and resets a password', async () => {
      const own = await site.start();
      const ann = await own.guest();
      const [code] = /\w{4}-\w{4}-\w{4}/.exec((await admin(own.database, 'close')).stdout);
      await expect(own.guest()).rejects.toThrow('closed');
      await own.stranger().become('Bob', code);
      await admin(own.database, 'open');
      await own.guest();

      expect(JSON.parse((await admin(own.database, 'users', '--json')).stdout).at(-1)).toMatchObject({
        id: ann.id,
        username: null,
      });
      const reset = (await admin(own.database, 'reset-password', ann.id)).stdout;
      const [, username, password] = /Username: (.*)\nPassword: (.*)/.exec(reset);
      expect(await ann.refused('me')).toBe('401 not-signed-in');
      expect((await ann.call('signIn', { body: { username, password } })).id).toBe(ann.id);
    });

    test('gets each migration once and whole, and no database from a later release', async () => {
      const { place } = await site.newDatabase();
      await usingDatabase(place, async (database) => {
        const { length } = await database.db.selectFrom('migrations').selectAll().execute();
        const released = Array.from({ length }, () => () => Promise.reject(new Error('run twice')));
        const addTable = (db) => sql`create table extra (id integer)`.execute(db);
        const failing = (db) => addTable(db).then(() => Promise.reject(new Error('half way')));
        await expect(migrate(database, [...released, failing])).rejects.toThrow('half way');
        await migrate(database, [...released, addTable]);
        await migrate(database, [...released, addTable]);
      });
      await expect(openDatabase(place)).rejects.toMatchObject({ code: 'newer-database' });
    });

    test('can count on a commit being on disk', async () => {
      const { place } = await site.newDatabase();
      const row = (db, query) => query.execute(db).then(({ rows }) => Object.values(rows[0]));
      const lax = sql`alter system set synchronous_commit = off`;
      if (site.postgres)
        await usingDatabase(place, ({ db }) => lax.execute(db).then(() => row(db, sql`select pg_reload_conf()`)));
      const [query, wanted] = site.postgres
        ? [sql`show synchronous_commit`, ['on']]
        : [sql`select * from pragma_journal_mode, pragma_synchronous`, ['wal', 2]];
      expect(await usingDatabase(place, ({ db }) => row(db, query))).toEqual(wanted);
    });
  },
  null,
);

test('a file that is no backup is refused, and left as it was', async () => {
  const file = temporaryFile('notes.txt', 'not a database, though long enough to be taken for one');
  const database = { env: { RACKFUL_HOME: temporaryFolder() } };
  for (const path of [file, temporaryFile('empty.db', ''), `${file}.missing`]) {
    expect(await admin(database, 'restore', path)).toMatchObject({ status: 2, stderr: expect.stringContaining(path) });
  }
  expect(readFileSync(file, 'utf8')).toMatch(/^not a database/);
});

test('a database that cannot be reached is reported without its password', async () => {
  const DATABASE_URL = `postgres://ann:hunter2@127.0.0.1:${await freePort()}/games`;
  const { status, stderr } = rackful(['serve', '--host', '127.0.0.1', '--port', '0'], { env: { DATABASE_URL } });
  expect([status, stderr]).toEqual([
    2,
    expect.stringMatching(/^error: cannot use the database in DATABASE_URL: .*\n$/),
  ]);
  expect(stderr).not.toContain('hunter2');
});

test('without better-sqlite3 the app is served, and the server says what to install', async () => {
  const drivers = ['better-sqlite3', 'better-sqlite3-v13'];
  for (const driver of drivers) vi.doMock(driver, () => Promise.reject(new Error('not installed')));
  const log = vi.fn();
  const logStream = { write: (line) => log(JSON.parse(line).msg) };
  const server = await createServer({ database: { file: join(temporaryFolder(), 'server.db') }, logStream });
  for (const driver of drivers) vi.doUnmock(driver);
  expect(log.mock.calls).toEqual([
    [expect.stringMatching(/needs better-sqlite3.*(C\+\+ compiler|--omit=optional).*DATABASE_URL/)],
  ]);
  expect((await server.inject('/words')).statusCode).toBe(200);
  expect((await server.inject('/api/health')).json()).toEqual({ ok: true, database: 'off' });
  expect((await server.inject({ method: 'POST', url: '/api/guests' })).json().error).toBe('online-off');
  await server.close();
});
