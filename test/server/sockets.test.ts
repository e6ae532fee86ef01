import { expect, test } from 'vitest';
import { LIMITS, RATES } from '../../src/online/limits.ts';
import { describeOnBoth, eventually, rackOf } from '../support/online.ts';

const withoutTime = (game) => ({ ...game, now: 0 });

describeOnBoth('the socket', (site) => {
  test('tells players, spectators and the home page of a move', async () => {
    const [ann, bob] = await site.guests();
    const spectator = site.stranger();
    const game = await ann.startGame([bob]);
    const [playing, home, watching] = await Promise.all([bob.connect(), bob.connect(), spectator.connect()]);
    expect([playing.messages[0].user, watching.messages[0].user]).toEqual([bob.id, null]);
    await Promise.all([playing.watch(game), watching.watch(game)]);
    const tiles = rackOf(game).slice(0, 2);
    await ann.move(game, { kind: 'exchange', tiles });

    await eventually(() => [playing.game().turn, watching.game().turn]).toEqual([1, 1]);
    expect(withoutTime(playing.game())).toEqual(withoutTime(await bob.see(game)));
    for (const socket of [playing, watching]) {
      expect(socket.game().game.events.at(-1)).toEqual({ kind: 'exchange', seat: 0, count: 2, at: expect.any(Number) });
    }
    expect((await ann.see(game)).game.events.at(-1).tiles).toEqual(tiles);
    await eventually(() => home.all('summary').at(-1)?.game).toMatchObject({ id: game.id, yourTurn: true });
    expect(home.all('game')).toEqual([]);
  });

  test('catches up after a break, however often it reconnects, and tells no change twice', async () => {
    const [ann, bob] = await site.guests();
    const game = await ann.startGame([bob], { rules: { clock: {} } });
    const dropped = await bob.connect();
    await dropped.watch(game);
    dropped.socket.terminate();
    const request = { id: game.id, body: { turn: 0, move: '-' } };
    await ann.call('move', request);
    await ann.call('chat', { id: game.id, body: { text: 'still there?' } });

    const sockets = [await bob.connect(), await bob.connect()];
    for (const socket of sockets) {
      await socket.watch(game);
      expect(withoutTime(socket.game())).toEqual(withoutTime(await bob.see(game)));
      expect(socket.all('chat').at(-1).messages).toMatchObject([{ number: 1, text: 'still there?' }]);
    }
    await ann.call('move', request);
    await bob.move(game, '-');
    await eventually(() => sockets[1].all('game').map(({ game }) => game.turn)).toEqual([1, 2]);
  });

  test('carries the chat to the players alone, and a message sent twice counts once', async () => {
    const [ann, bob, cy] = await site.guests(3);
    const game = await ann.startGame([bob]);
    const { id } = game;
    const [player, spectator] = await Promise.all([bob.connect(), cy.connect()]);
    await Promise.all([player.watch(game), spectator.watch(game)]);
    const body = { text: `<img src=x onerror=alert(1)> '); drop table chat; --`, key: 'k1' };
    const said = await Promise.all([1, 2].map(() => ann.call('chat', { id, body })));
    expect(said[0]).toEqual(said[1]);
    await eventually(() => player.all('chat').at(-1).messages).toMatchObject([{ number: 1, seat: 0, text: body.text }]);
    expect((await bob.call('getChat', { id })).messages).toEqual([said[0]]);
    expect(await cy.refused('getChat', { id })).toBe('403 not-a-player');
    expect(await cy.refused('chat', { id, body })).toBe('403 not-a-player');
    await spectator.settle();
    expect(spectator.all('chat')).toEqual([]);
  });

  test('keeps a private game from spectators, even one who held its invite', async () => {
    const [ann, bob, cy] = await site.guests(3);
    const game = await ann.call('createGame', { body: { spectators: false } });
    const { id, invite } = game;
    const socket = await cy.connect();
    await socket.watch(game);
    expect(socket.all('error')).toMatchObject([{ error: 'private-game', game: id }]);
    await socket.watch(game, invite);
    await bob.call('join', { id, body: { invite } });
    await eventually(() => socket.all('error').length).toBe(2);
    expect(socket.all('game').map(({ game }) => game.status)).toEqual(['waiting']);
    expect(await cy.refused('getGame', { id, query: { invite } })).toBe('403 private-game');
    expect(await cy.refused('getGcg', { id })).toBe('403 private-game');
  });

  test('takes a token in a message, and closes when that device is signed out', async () => {
    const [ann, bob] = await site.guests();
    const game = await ann.startGame([bob]);
    const socket = await ann.connect({});
    await socket.watch(game);
    socket.say({ type: 'auth', token: 'guess' });
    socket.say({ type: 'auth', token: ann.token });
    await socket.settle();
    expect(socket.all('error')).toMatchObject([{ error: 'not-signed-in' }]);
    expect(socket.all('game').map(({ game }) => game.seat)).toEqual([null, 0]);
    await ann.call('signOut');
    expect(await socket.closed).toBe(1008);
    await expect(ann.connect()).rejects.toThrow('401');
  });

  test('answers a bad message with the reason, and closes on one too large', async () => {
    const { socket, all, settle, closed } = await site.stranger().connect();
    const texts = ['{', 'null', '{"type":"move"}', '{"type":"watch","game":7}', Buffer.from('{"type":"ping"}')];
    for (const text of [...texts, '{"type":"watch","game":"none"}']) socket.send(text);
    await settle();
    expect(all('error').map(({ error }) => error)).toEqual([...texts.map(() => 'bad-request'), 'no-such-game']);
    expect(all('error')[3].message).toMatch(/^game: /);
    socket.send('x'.repeat(LIMITS.socketMessageBytes + 1));
    expect(await closed).toBe(1009);
  });

  test("refuses another site's page", async () => {
    const ann = await site.guest();
    const cookie = `rackful_session=${ann.token}`;
    for (const origin of ['https://elsewhere.example', 'http://127.0.0.1:1', 'null']) {
      await expect(ann.connect({ cookie, origin })).rejects.toThrow('403');
    }
    expect((await ann.connect({ cookie, origin: site.url })).messages[0].user).toBe(ann.id);
  });

  test('limits messages, watches and sockets', async () => {
    const own = await site.start({ rateScale: 0.1 });
    const ann = await own.guest();
    const watcher = await ann.connect();
    for (let count = 0; count <= LIMITS.watchesPerSocket; count++) {
      watcher.say({ type: 'watch', game: (await ann.call('createGame')).id });
    }
    await watcher.settle();
    expect(watcher.all('error')).toMatchObject([{ error: 'too-many-watches' }]);

    const talker = await ann.connect();
    for (let count = 0; count <= RATES.messagesPerSocketPerMinute / 10; count++) talker.say({ type: 'ping' });
    expect([await talker.closed, talker.all('error')[0].error]).toEqual([1008, 'too-many-requests']);

    for (let count = 0; count < LIMITS.socketsPerUser; count++) await ann.connect();
    expect([await watcher.closed, watcher.all('error')[1].error]).toEqual([1008, 'too-many-sockets']);
    const firsts = [];
    while (firsts.at(-1)?.type !== 'error') firsts.push((await own.stranger().connect()).messages[0]);
    expect(firsts.length).toBeLessThanOrEqual(RATES.socketsAtOnce / 10 - LIMITS.socketsPerUser + 1);
  });

  test('drops a reader that falls behind, and holds little for it meanwhile', async () => {
    const own = await site.start();
    const [ann, bob] = await own.guests();
    const game = await ann.startGame([bob]);
    const text = '語'.repeat(LIMITS.chatLength);
    for (let count = 0; count < 40; count++) await ann.call('chat', { id: game.id, body: { text } });
    const slow = await bob.connect();
    const [serverEnd] = own.server.websocketServer.clients;
    slow.socket.on('error', () => {}).pause();
    let most = 0;
    while (serverEnd.readyState === serverEnd.OPEN) {
      slow.say({ type: 'watch', game: game.id });
      await ann.see(game);
      most = Math.max(most, serverEnd.bufferedAmount);
    }
    expect(most).toBeGreaterThan(0);
    expect(most).toBeLessThan(2 * LIMITS.socketBacklogBytes);
    expect((await ann.move(game, '-')).turn).toBe(1);
  });
});
