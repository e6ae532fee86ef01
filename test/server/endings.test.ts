import { expect, test } from 'vitest';
import { LIMITS } from '../../src/online/limits.ts';
import { describeOnBoth, eventually, passTime, phony, topMove } from '../support/online.ts';

const current = async (player) => (await player.call('listGames', { query: { status: 'current' } })).games;
const ids = (games) => games.map(({ id }) => id);

describeOnBoth('what waits for a player', (site) => {
  test('a list gives the last word, whose turn it is and what is unread', async () => {
    const [ann, bob] = await site.guests();
    const game = await ann.startGame([bob]);
    const home = await bob.connect();
    const { last, seats } = await ann.move(game, await topMove(game));
    expect(last).toEqual({ seat: 0, kind: 'play', word: expect.stringMatching(/^[A-Z]{2,7}$/), score: seats[0].score });
    for (const text of ['one', 'two']) await ann.call('chat', { id: game.id, body: { text } });
    expect(await current(bob)).toMatchObject([{ last, waitsFor: 'move', unread: 2 }]);
    expect(await current(ann)).toMatchObject([{ waitsFor: null, unread: 0 }]);
    await eventually(() => home.all('summary').at(-1)?.game.unread).toBe(2);

    const { version } = await ann.see(game);
    const read = async (chat) => (await bob.call('markSeen', { id: game.id, body: { chat } })).unread;
    expect([await read(1), await read(2), await read(0)]).toEqual([1, 0, 0]);
    await eventually(() => home.all('summary').at(-1).game.unread).toBe(0);
    expect((await ann.see(game)).version).toBe(version);
  });

  test('a result stays listed until it is seen, and comes back with a message', async () => {
    const [ann, bob] = await site.guests();
    const game = await ann.startGame([bob]);
    await ann.move(game, 'resign');
    expect(await current(ann)).toEqual([]);
    expect(await current(bob)).toMatchObject([{ over: true, unseen: true }]);
    expect((await bob.call('listGames')).games).toEqual([]);
    await bob.call('markSeen', { id: game.id, body: { result: true } });
    await ann.call('rematch', game).then((next) => ann.call('leave', next));
    expect(await current(bob)).toEqual([]);
    await bob.call('chat', { id: game.id, body: { text: 'good game' } });
    expect(await current(ann)).toMatchObject([{ id: game.id, unread: 1 }]);
  });

  test('someone who resigns from a game of four is done with it', async () => {
    const [ann, bob, ...others] = await site.guests(4);
    const game = await ann.startGame([bob, ...others]);
    expect((await bob.move(game, 'resign')).seats.map(({ left }) => left)).toEqual([false, true, false, false]);
    expect(await current(bob)).toEqual([]);
    expect(ids((await bob.call('listGames', { query: { status: 'over' } })).games)).toEqual([game.id]);
    expect(ids(await current(ann))).toEqual([game.id]);
    expect(await bob.refused('nudge', game)).toBe('409 nobody-to-nudge');
  });

  test('an invitation is not repeated, and its host is told when it is declined', async () => {
    const [ann, bob] = await site.guests();
    await ann.move(await ann.startGame([bob]), 'resign');
    const invite = (settings) => ann.call('createGame', { body: { opponents: [{ user: bob.id }], ...settings } });
    const game = await invite();
    expect((await invite({ first: 'opponent' })).id).toBe(game.id);
    const other = await invite({ rated: true });
    expect(other.id).not.toBe(game.id);
    await ann.call('leave', other);
    expect((await bob.see(game)).waitsFor).toBe('invitation');
    await bob.call('leave', game);
    expect(await current(ann)).toMatchObject([
      { id: game.id, unseen: true, cancellation: { reason: 'declined', seat: 1 }, seats: [{}, { declined: true }] },
    ]);
    expect((await invite()).id).not.toBe(game.id);
  });
});

describeOnBoth('a slow player', (site) => {
  test('is nudged at most once a day, and only by someone who waits', async () => {
    const [ann, bob, cy] = await site.guests(3);
    const game = await ann.startGame([bob]);
    expect(await ann.refused('nudge', game)).toBe('409 nobody-to-nudge');
    expect(await cy.refused('nudge', game)).toBe('403 not-a-player');
    expect((await bob.call('nudge', game)).nudgeAt).toBeGreaterThan(Date.now() + LIMITS.nudgeMs - 60_000);
    expect(await ann.see(game)).toMatchObject({ nudged: true, turn: 0 });
    await ann.move(game, '-');
    expect((await bob.move(game, '-')).nudged).toBe(false);
    const { status, headers } = await bob.send('nudge', game);
    expect([status, Number(headers['retry-after']) > 86_000]).toEqual([429, true]);
    passTime(LIMITS.nudgeMs);
    expect((await bob.call('nudge', game)).nudged).toBe(true);
  });

  test('loses an untimed game that is claimed, and nobody loses one that is put away', async () => {
    const [ann, bob] = await site.guests();
    const start = () => ann.startGame([bob], { rated: true, first: 'you' });
    const [won, putAway] = [await start(), await start()];
    const request = ({ id }, action) => ({ id, body: { turn: 0, action } });
    passTime(LIMITS.abandonedMs - 60_000);
    expect(await bob.refused('claim', request(won, 'win'))).toBe('409 not-abandoned');
    passTime(60_000);
    expect(await ann.refused('claim', request(won, 'win'))).toBe('409 not-abandoned');

    expect(await bob.call('claim', request(putAway, 'put-away'))).toMatchObject({
      status: 'cancelled',
      result: null,
      cancellation: { reason: 'abandoned', seat: 1 },
    });
    expect((await ann.see(putAway)).game.events).toEqual(putAway.game.events);
    expect(await ann.refused('move', { id: putAway.id, body: { turn: 0, move: '-' } })).toBe('409 game-cancelled');
    expect((await ann.call('me')).rating.games).toBe(0);
    for (const _ of ['once', 'again']) {
      expect((await bob.call('claim', request(won, 'win'))).result).toEqual({ reason: 'time', winners: [1] });
    }
    expect((await bob.call('opponents')).opponents).toMatchObject([{ wins: 1, losses: 0, ties: 0 }]);
    expect(await current(ann)).toMatchObject([{ unseen: true }, { unseen: true }]);
  });

  test('is taken to accept an out-play after two days', async () => {
    const players = await site.guests();
    let game = await players[0].startGame([players[1]], { rules: { challenge: 'single' } });
    while (game.acceptAt === null) {
      const mover = players[game.mover];
      game = await mover.move(game, await topMove(await mover.see(game)));
    }
    passTime(LIMITS.acceptMs - 60_000);
    expect((await players[game.seat].call('nudge', game)).over).toBe(false);
    passTime(60_000);
    await eventually(() => players[0].see(game)).toMatchObject({ result: { reason: 'out' }, acceptAt: null });
  });
});

describeOnBoth('a ready check', (site) => {
  test('starts the clock only when all are ready at once, in a rematch too', async () => {
    const [ann, bob] = await site.guests();
    const game = await ann.startGame([bob], { readyCheck: true, rated: true, rules: { preset: 'blitz' } });
    expect(game).toMatchObject({ status: 'waiting', deadline: null, waitsFor: null });
    await ann.call('ready', game);
    expect((await bob.see(game)).waitsFor).toBe('ready');
    passTime(LIMITS.readyMs);
    expect((await bob.call('ready', game)).status).toBe('waiting');
    await bob.call('ready', { id: game.id, body: { ready: false } });
    expect((await ann.call('ready', game)).status).toBe('waiting');
    expect(await bob.call('ready', game)).toMatchObject({ status: 'playing', deadline: expect.any(Number) });
    await ann.move(game, 'resign');
    await ann.call('rematch', game);
    expect(await bob.call('rematch', game)).toMatchObject({ status: 'waiting', readyCheck: true });
  });
});

describeOnBoth('a word that the list lacks', (site) => {
  const answer = ({ id }, action) => ({ id, body: { turn: 0, action } });
  const ask = async (game) => ({ id: game.id, body: { turn: 0, action: 'ask', move: await phony(game) } });

  test('is played once every other person has agreed', async () => {
    const [ann, bob, cy] = await site.guests(3);
    const game = await ann.startGame([bob, cy]);
    const { wordRequest } = await ann.call('allowWord', await ask(game));
    expect(await current(bob)).toMatchObject([{ waitsFor: 'answer' }]);
    expect((await bob.call('allowWord', answer(game, 'refuse'))).wordRequest.refused).toBe(true);
    expect(await cy.refused('allowWord', answer(game, 'agree'))).toBe('409 no-word-request');
    expect(await ann.refused('move', await ask(game))).toBe('422 not-a-word');

    await ann.call('allowWord', await ask(game));
    expect((await bob.call('allowWord', answer(game, 'agree'))).turn).toBe(0);
    const played = { turn: 1, mover: 1, allowedWords: wordRequest.words, last: { word: wordRequest.words[0] } };
    for (const _ of ['once', 'again']) expect(await cy.call('allowWord', answer(game, 'agree'))).toMatchObject(played);
    const takeback = await ann.call('takeback', { id: game.id, body: { turn: 1, action: 'ask' } });
    expect(takeback.takeback.moves).toBe(1);
  });

  test('is not for a rated game, or for anyone but the mover', async () => {
    const [ann, bob] = await site.guests();
    const rated = await ann.startGame([bob], { rated: true, first: 'you' });
    expect(await ann.refused('allowWord', await ask(rated))).toBe('422 needs-unrated');
    expect(await bob.refused('allowWord', await ask(await ann.startGame([bob])))).toBe('409 not-your-turn');
  });
});
