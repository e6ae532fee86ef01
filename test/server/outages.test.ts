import { existsSync, renameSync } from 'node:fs';
import { join } from 'node:path';
import { afterEach, expect, onTestFinished, test, vi } from 'vitest';
import { importPath } from '../../src/node/lexicon/store.ts';
import { checkBag } from '../../src/online/fair-bag.ts';
import { clocksAt, gameState } from '../../src/rules/game-state.ts';
import { MIGRATIONS, migrate, versionOf } from '../../src/server/db/migrations.ts';
import { closingAfter, connect } from '../../src/server/db/open.ts';
import { connectSqlite } from '../../src/server/db/sqlite.ts';
import { countGamesNeeding } from '../../src/server/lexicons/usage.ts';
import { rackful, temporaryFile, temporaryFolder } from '../support/cli.ts';
import { send } from '../support/online-client.ts';
import { describeOn, describeOnBoth, eventually, phony, topMove } from '../support/online.ts';
import { startProxy } from '../support/postgres-proxy.ts';
import { queryPostgres } from '../support/postgres.ts';

const HOUR = 3_600_000;
const rules = { clock: { initialMs: HOUR, maxOvertimeMs: 0 } };
const realNow = Date.now;

function skipHours(hours) {
  const offset = Date.now() - realNow() + hours * HOUR;
  vi.spyOn(Date, 'now').mockImplementation(() => realNow() + offset);
}

const timeLeft = ({ game, now }, seat = 0) => clocksAt(gameState(game), now).remainingMs[seat];

async function health({ url }) {
  const { status, text } = await send('GET', `${url}/api/health`);
  return { status, ...JSON.parse(text) };
}

/** The move that was refused counts when it is sent again, and the hours since then have cost nothing. */
async function expectToCarryOn([ann, bob], game) {
  const moved = await ann.call('move', { id: game.id, body: { turn: game.turn, move: await topMove(game) } });
  expect([moved.turn, moved.over]).toEqual([game.turn + 1, false]);
  for (const seat of [0, 1]) expect(timeLeft(moved, seat)).toBeGreaterThan(0.9 * HOUR);
  expect(moved.deadline - moved.now).toBeLessThanOrEqual(HOUR + 1);
  const end = await bob.move(game, 'resign');
  expect(checkBag(end.game, end.bag).verdict).toBe('fair');
}

afterEach(() => void vi.restoreAllMocks());

async function timedGame(site, options) {
  const own = await site.start(options);
  const players = await own.guests();
  const game = await players[0].startGame([players[1]], { rules });
  return { own, players, game, pass: { id: game.id, body: { turn: 0, move: '-' } } };
}

async function expectToRecover(site, own, logged) {
  await eventually(() => health(own)).toEqual({ status: 200, ok: true, database: site.kind });
  expect(site.logged.join('\n')).toContain(logged);
}

async function closeAndForgetLog(site, own) {
  await own.server.close();
  site.logged.length = 0;
}

describeOnBoth(
  'a fault of the server',
  (site) => {
    test('costs no time while it is stopped, and gives the time back once however many instances start', async () => {
      const { own, players, game } = await timedGame(site);
      await own.server.close();
      skipHours(5);
      const starts = Array.from({ length: site.postgres ? 3 : 1 }, () => site.start({ database: own.database }));
      const [{ url }] = await Promise.all(starts);
      for (const player of players) player.url = url;
      await eventually(() => players[1].see(game)).toMatchObject({ version: game.version + 1, turn: 0 });
      const seen = await players[1].see(game);
      expect(seen.deadline - game.deadline).toBeGreaterThanOrEqual(5 * HOUR);
      expect(seen.deadline - seen.now).toBe(timeLeft(seen) + 1);
      await expectToCarryOn(players, game);
    });

    test('costs no time while the disk is full, and health says so', async () => {
      const sample = await connectSqlite(join(temporaryFolder(), 'sample.db'));
      const pragma = vi.spyOn(Object.getPrototypeOf(sample.close()), 'pragma');
      const { own, players, game } = await timedGame(site);
      const { url } = own.database.place;
      const connection = pragma.mock.contexts.find(({ open, memory }) => open && !memory);
      if (url) {
        await queryPostgres(
          url,
          `create function no_room() returns trigger language plpgsql as $$ begin raise disk_full; end $$;
          create trigger no_room before insert on chat execute function no_room();
          create trigger no_room before insert on settings for each row when (length(new.value) > 100) execute function no_room()`,
        );
      } else connection.pragma('max_page_count = 1');
      // A small write may still find room.
      const chat = () => players[0].refused('chat', { id: game.id, body: { text: '語'.repeat(500) } });
      await eventually(chat).toBe('503 unavailable');
      skipHours(5);
      await eventually(() => site.logged.length).toBeGreaterThan(0);
      expect(await health(own)).toMatchObject({
        status: 503,
        message: "the database's disk is full",
        details: { cause: 'disk-full' },
      });
      expect((await players[1].see(game)).over).toBe(false);

      if (url) await queryPostgres(url, 'drop function no_room cascade');
      else connection.pragma('max_page_count = 1000000');
      await expectToRecover(site, own, 'disk is full');
      await expectToCarryOn(players, game);
      await closeAndForgetLog(site, own);
    });

    test('stops the clocks of the games whose list has gone, and health names it', async () => {
      const home = process.env.RACKFUL_HOME;
      rackful(['lexicon', 'import', temporaryFile('Club.txt', 'CAT\nDOG\n')], { home });
      const { own, players, game: other } = await timedGame(site);
      const [ann, bob] = players;
      const game = await ann.startGame([bob], { lexicon: 'club', rules });
      await ann.call('createGame', { body: { lexicon: 'club' } });
      await ann.move(await ann.startGame([bob], { lexicon: 'club' }), 'resign');
      const counts = ['CLUB', 'english', 'spanish'].map((name) => countGamesNeeding(name, own.database.place));
      expect(await Promise.all(counts)).toEqual([2, 1, 0]);
      const socket = await bob.connect();
      await socket.watch(game);

      const path = importPath('club');
      renameSync(path, `${path}.away`);
      const problems = [{ error: 'lexicon-missing', details: { name: 'Club', games: 2 } }];
      expect(await health(own)).toMatchObject({ status: 200, ok: false, problems });
      await eventually(() => socket.game()).toMatchObject({ deadline: null, turn: 0 });
      const left = timeLeft(socket.game());
      expect((await ann.see(other)).deadline).not.toBeNull();
      skipHours(5);
      expect(await ann.refused('move', { id: game.id, body: { turn: 0, move: await phony(game) } })).toBe(
        '409 lexicon-missing',
      );
      const passed = await ann.move(game, '-');
      expect([passed.deadline, timeLeft(passed, 0)]).toEqual([null, left]);
      skipHours(5);
      expect(timeLeft(await bob.see(game), 1)).toBe(HOUR);

      renameSync(`${path}.away`, path);
      await eventually(() => socket.game()).toMatchObject({ deadline: expect.any(Number), turn: 1 });
      const running = await bob.see(game);
      expect(running.deadline - running.now).toBe(timeLeft(running, 1) + 1);
      expect(timeLeft(running, 1)).toBeGreaterThan(0.9 * HOUR);
      expect((await health(own)).ok).toBe(true);
    });

    test('counts the games that need a list without making or migrating a database', async () => {
      const { place } = await site.newDatabase();
      const version = async () => closingAfter(await connect(place), versionOf);
      expect(await countGamesNeeding('english', place)).toBe(0);
      expect(place.file ? existsSync(place.file) : await version()).toBe(place.file ? false : 0);
      await closingAfter(await connect(place), (database) => migrate(database, MIGRATIONS.slice(0, 1)));
      expect([await countGamesNeeding('english', place), await version()]).toEqual([0, 1]);
    });

    if (site.kind !== 'postgres') return;

    test('answers 503 while the database is silent, costs no time, and recovers', async () => {
      const proxy = await startProxy(await site.postgres.createDatabase());
      const { own, players, game, pass } = await timedGame(site, { database: { place: { url: proxy.url } } });
      proxy.silent = true;
      skipHours(5);
      // There are more requests than connections: some are sent, some connect and some wait their turn.
      const moves = Array.from({ length: 15 }, () => players[0].refused('move', pass));
      const opening = connect({ url: proxy.url }).catch((error) => error.code);
      expect((await send('GET', `${own.url}/words`)).status).toBe(200);
      expect(await health(own)).toMatchObject({ status: 503, details: { cause: 'database-down' } });
      expect(new Set(await Promise.all(moves))).toEqual(new Set(['503 unavailable']));
      expect(await opening).toBe('bad-database');

      proxy.silent = false;
      await expectToRecover(site, own, 'not answering');
      await expectToCarryOn(players, game);
      await closeAndForgetLog(site, own);
    });
  },
  null,
);

describeOn(
  'sqlite',
  'the embedded database',
  (site) => {
    test('keeps only writes waiting while another program holds the write lock', async () => {
      const { own, players, game, pass } = await timedGame(site);
      const [ann, bob] = players;
      const holder = await connectSqlite(own.database.place.file);
      onTestFinished(() => void holder.close());
      holder.exec('begin immediate');
      const answered = [];
      const writes = [
        ann.refused('move', pass),
        bob.refused('rename', { body: { name: 'Robert' } }),
        bob.refused('createPairing'),
        bob.refused('unsubscribe'),
      ].map((write) => write.finally(() => answered.push('write')));
      for (let round = 0; round < 3; round++) {
        expect((await send('GET', `${own.url}/words`)).status).toBe(200);
        expect((await bob.see(game)).turn).toBe(0);
      }
      expect(answered).toEqual([]);
      expect(new Set(await Promise.all(writes))).toEqual(new Set(['503 unavailable']));
      expect(await health(own)).toMatchObject({
        status: 200,
        ok: false,
        problems: [{ details: { cause: 'database-locked' } }],
      });
      expect(await own.query((db) => db.selectFrom('users').selectAll().execute())).toHaveLength(2);

      skipHours(5);
      const waiting = expectToCarryOn(players, game);
      await bob.see(game);
      holder.exec('rollback');
      await waiting;
      await expectToRecover(site, own, 'locked');
      await closeAndForgetLog(site, own);
    });
  },
  null,
);

test('an admin command that the embedded database fails is one line, with status 2', async () => {
  const home = temporaryFolder();
  expect(rackful(['admin', 'open'], { home }).status).toBe(0);
  (await connectSqlite(join(home, 'server.db'))).exec('drop table settings').close();
  for (const args of [
    ['admin', 'close'],
    ['serve', '--host', '127.0.0.1', '--port', '0'],
  ]) {
    expect(rackful(args, { home })).toMatchObject({
      status: 2,
      stderr: expect.stringMatching(/^error: cannot use .*server\.db: .*\n$/),
    });
  }
});
