import { expect, test, vi } from 'vitest';
import { ComputerScheduler } from '../../src/server/computer/scheduler.ts';
import { describeOn, eventually, rackOf } from '../support/online.ts';

describeOn('postgres', 'two instances', (site) => {
  async function playersApart() {
    const other = await site.start({ database: site.database });
    return { ann: await site.guest('Ann'), bob: await other.guest('Bob'), other };
  }

  test('can start together on an empty database, and agree on the push key', async () => {
    const database = await site.newDatabase();
    const instances = await Promise.all([1, 2, 3].map(() => site.start({ database })));
    const keys = await Promise.all(instances.map(async (each) => (await each.stranger().call('server')).pushKey));
    expect(new Set(keys).size).toBe(1);
  });

  test('pass on moves, chat and signing out', async () => {
    const { ann, bob } = await playersApart();
    const game = await ann.startGame([bob]);
    const socket = await bob.connect();
    await socket.watch(game);
    await ann.move(game, '-');
    await ann.call('chat', { id: game.id, body: { text: 'hello' } });
    await eventually(() => [socket.game().turn, socket.all('chat').at(-1).messages.length]).toEqual([1, 1]);
    bob.url = site.url;
    await bob.call('signOut');
    expect(await socket.closed).toBe(1008);
  });

  test('leave one of two moves that race through different instances', async () => {
    const { ann, bob, other } = await playersApart();
    const twin = Object.assign(other.stranger(), { token: ann.token });
    for (let race = 0; race < 5; race++) {
      const game = await ann.startGame([bob]);
      const moves = ['-', { kind: 'exchange', tiles: rackOf(game) }];
      const sent = [ann, twin].map((each, side) =>
        each.send('move', { id: game.id, body: { turn: 0, move: moves[side] } }),
      );
      expect((await Promise.all(sent)).map(({ status }) => status).sort((a, b) => a - b)).toEqual([200, 409]);
      expect((await ann.see(game)).game).toEqual((await twin.see(game)).game);
    }
  });

  test('think about each computer turn once, and count each time-out once', async () => {
    const think = vi
      .spyOn(ComputerScheduler.prototype, 'think')
      .mockResolvedValue({ action: { kind: 'pass' }, thinkingMs: 0 });
    const { ann, bob } = await playersApart();
    const against = await ann.startGame([], { opponents: [{ level: 'expert' }], rules: { scorelessLimit: 50 } });
    for (let turn = 0; turn < 20; turn += 2) {
      await ann.move(against, '-');
      await eventually(async () => (await ann.see(against)).turn).toBe(turn + 2);
    }
    expect(think).toHaveBeenCalledTimes(10);
    think.mockRestore();

    const rules = { clock: { initialMs: 200, maxOvertimeMs: 0 } };
    await Promise.all([1, 2, 3, 4, 5].map(() => ann.startGame([bob], { rules })));
    await eventually(async () => (await bob.call('listGames')).games).toEqual([]);
    expect((await bob.call('opponents')).opponents).toMatchObject([{ wins: 5, losses: 0 }]);
  });
});
