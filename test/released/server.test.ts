import { copyFileSync } from 'node:fs';
import { expect, onTestFinished, test, vi } from 'vitest';
import { checkBag } from '../../src/online/fair-bag.ts';
import { LIMITS } from '../../src/online/limits.ts';
import { readSetting } from '../../src/server/db/settings.ts';
import { rackful } from '../support/cli.ts';
import { describeOnBoth, eventually, playOut, topMove } from '../support/online.ts';
import { queryPostgres } from '../support/postgres.ts';
import { fixture, readFixture } from './fixtures.ts';

const HOUR_MS = 3_600_000;

describeOnBoth(
  "the first release's database",
  (site) => {
    /** Starts a server at the moment that the database was saved, so that no clock has run out. */
    async function open(database, kind) {
      const saved = JSON.parse(readFixture(`server/${kind}.json`));
      vi.useFakeTimers({ toFake: ['Date'], now: saved.savedAt, shouldAdvanceTime: true });
      onTestFinished(() => void vi.useRealTimers());
      const server = await site.start({ database });
      const [ann, bob, zoe] = Object.values(saved.users).map((user) => Object.assign(server.stranger(), user));
      return { saved, games: saved.games, server, ann, bob, zoe };
    }

    async function upgrade() {
      const database = await site.newDatabase();
      if (site.kind === 'sqlite') copyFileSync(fixture('server/server.db'), database.place.file);
      else await queryPostgres(database.place.url, readFixture('server/postgres.sql'));
      return open(database, site.kind);
    }

    async function restore() {
      const database = await site.newDatabase();
      const backup = `${database.env.RACKFUL_HOME}/backup.db`;
      copyFileSync(fixture('server/server.db'), backup);
      expect(rackful(['admin', 'restore', backup], { env: database.env }).stderr).toBe('');
      return open(database, 'sqlite');
    }

    test.each([
      ['in place', upgrade],
      ['from a backup', restore],
    ])('opens whole %s', async (_, start) => {
      const { saved, games, server, ann } = await start();
      for (const { cgp, ...game } of Object.values(games)) {
        const seen = await ann.see(game);
        expect(seen).toMatchObject(game);
        expect(seen.cgp?.split(' ').slice(0, 4)).toEqual(cgp?.split(' ').slice(0, 4));
      }
      for (const name of ['me', 'opponents', 'ratings']) expect(await ann.call(name)).toMatchObject(saved[name]);
      expect(await ann.call('getChat', games.playing)).toMatchObject(saved.chat);
      expect((await ann.call('server')).pushKey).toBe(saved.pushKey);
      const body = { username: 'ann', password: 'correct horse' };
      expect(await server.stranger().call('signIn', { body })).toMatchObject({ id: ann.id });
    });

    test('shows the last word of each game, and ends the games that were left', async () => {
      const { saved, games, ann } = await upgrade();
      const listed = (await ann.call('listGames', { query: { status: 'current' } })).games;
      expect(listed.find(({ id }) => id === games.playing.id).last).toMatchObject({
        kind: 'play',
        word: expect.stringMatching(/^[A-Z]+$/),
      });
      expect(listed.filter(({ over, unread }) => over || unread)).toEqual([]);
      vi.setSystemTime(saved.savedAt + LIMITS.abandonedMs + 60_000);
      await eventually(() => ann.see(games.outPlay)).toMatchObject({ result: { reason: 'out' } });
      expect(await ann.see(games.playing)).toMatchObject({ status: 'playing', acceptAt: null });
    });

    test('syncs the devices of a user from then', async () => {
      const { ann } = await upgrade();
      const sync = (cursor, ...changes) => ann.call('sync', { body: { user: ann.id, cursor, changes } });
      const record = { collection: 'games', id: 'a', clock: { phone: 1 }, data: '1' };
      await sync((await sync(null)).cursor, { ...record, base: 0 });
      expect((await sync(null)).records).toEqual([{ ...record, revision: 1 }]);
    });

    test('gives time back in a timed game after the server has been stopped', async () => {
      const { games, server, ann } = await upgrade();
      const [timed, untimed] = [await ann.see(games.overDays), await ann.see(games.playing)];
      await eventually(() => server.query((db) => readSetting(db, 'heartbeat'))).toBeDefined();
      await server.server.close();
      vi.setSystemTime(Date.now() + 5 * HOUR_MS);
      ann.url = (await site.start({ database: server.database })).url;
      await eventually(async () => ((await ann.see(timed)).deadline - timed.deadline) / HOUR_MS).toBeCloseTo(5, 1);
      expect(await ann.see(untimed)).toEqual({ ...untimed, now: expect.any(Number) });
    });

    test('carries on from every state', async () => {
      const { games, ann, bob, zoe } = await upgrade();
      const finished = await playOut([ann, bob], games.playing);
      expect(finished.bag.hash).toBe(games.playing.bag.hash);
      expect(checkBag(finished.game, finished.bag)).toMatchObject({ verdict: 'fair' });

      const join = (player, { id, invite }) => player.call('join', { id, body: { invite } });
      expect(await join(zoe, games.waiting)).toMatchObject({ status: 'playing' });
      expect(await join(bob, games.invited)).toMatchObject({ status: 'playing' });
      expect(await bob.call('rematch', { id: games.resigned.id })).toMatchObject({
        id: games.rematch.id,
        status: 'playing',
      });
      const body = { turn: games.takeback.turn, action: 'agree' };
      expect(await bob.call('takeback', { id: games.takeback.id, body })).toMatchObject({ mover: 0 });
      expect(await bob.move(games.challengeable, 'challenge')).toMatchObject({ mover: 2 });
      expect(await [ann, bob][games.outPlay.mover].move(games.outPlay, 'accept')).toMatchObject({ over: true });
      expect(await bob.move(games.overDays, '-')).toMatchObject({ mover: 0, over: false });
      // A fourth pass in a row does not end a game that began under these rules.
      expect(await bob.move(games.spanish, '-')).toMatchObject({ mover: 0, over: false });

      await ann.move(games.computer, await topMove(games.computer));
      await eventually(async () => (await ann.see(games.computer)).turn).toBe(games.computer.turn + 2);
    });
  },
  null,
);
