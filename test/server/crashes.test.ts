import { once } from 'node:events';
import { expect, test } from 'vitest';
import { failOver } from '../../bench/load/failover.ts';
import { killUnderLoad } from '../../bench/load/kills.ts';
import { spawnServer } from '../support/online-client.ts';
import { describeOnBoth, eventually, Player } from '../support/online.ts';

describeOnBoth(
  'a server that is killed',
  (site) => {
    test('loses no acknowledged move and doubles none', async () => {
      const { env } = await site.newDatabase();
      expect((await killUnderLoad(env, 2, site.postgres)).acknowledged).toBeGreaterThan(50);
    });

    test("takes up the computer's turn and the deadline when it starts again", async () => {
      const database = await site.newDatabase();
      const first = await spawnServer(database.env);
      const [ann, bob] = await Promise.all(['Ann', 'Bob'].map((name) => new Player(first.url).become(name)));
      const timed = await ann.startGame([bob], { rules: { clock: { initialMs: 1500, maxOvertimeMs: 0 } } });
      const against = await ann.call('createGame', { body: { opponents: [{ level: 'greedy' }], first: 'opponent' } });
      await first.kill('SIGKILL');

      ann.url = (await site.start({ database })).url;
      await eventually(() => ann.see(timed)).toMatchObject({ turn: 1, result: { reason: 'time', winners: [1] } });
      await eventually(() => ann.see(against)).toMatchObject({ turn: 1, yourTurn: true });
      expect((await ann.call('opponents')).opponents).toMatchObject([{ losses: 1 }]);
    });

    test('stops cleanly when asked to, with a socket open', async () => {
      const server = await spawnServer((await site.newDatabase()).env);
      const { socket } = await new Player(server.url).connect();
      await Promise.all([server.kill('SIGTERM'), once(socket, 'close')]);
      expect(server.log()).toBe('');
    });

    if (site.kind !== 'postgres') return;

    test('leaves its game to another instance, which sees it through a restart of the database', async () => {
      const figures = await failOver((await site.newDatabase()).env, site.postgres);
      expect(figures.reconnections).toBeGreaterThan(0);
      expect(figures.unavailableAnswers).toBeGreaterThan(0);
    });
  },
  null,
);
