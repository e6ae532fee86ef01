import { expect, test, vi } from 'vitest';
import { parseGcg } from '../../src/formats/gcg/parse.ts';
import { LIMITS } from '../../src/online/limits.ts';
import { closeServer } from '../../src/server/accounts/registration.ts';
import { describeOnBoth, topMove } from '../support/online.ts';

const password = 'correct horse';
const idsOf = async (player, status) =>
  (await player.call('listGames', { query: { status } })).games.map(({ id }) => id);

async function everyRow(db) {
  const tables = await db.introspection.getTables();
  return JSON.stringify(await Promise.all(tables.map(({ name }) => db.selectFrom(name).selectAll().execute())));
}

describeOnBoth('people', (site) => {
  async function signedIn(name, body, caller = site.stranger()) {
    const { id, token } = await caller.call(name, { body });
    return Object.assign(site.stranger(), { id, token });
  }

  async function beat(winner, loser, settings) {
    const game = await winner.startGame([loser], settings);
    return loser.move(game, 'resign');
  }

  test('keep their games when they add a password, and neither it nor a token is stored', async () => {
    const [ann, bob] = await site.guests();
    const game = await ann.startGame([bob]);
    await ann.call('setPassword', { body: { username: 'Zoë', password } });
    expect(await bob.refused('setPassword', { body: { username: 'ZOË', password } })).toBe('409 username-taken');
    expect(await bob.refused('setPassword', { body: { username: 'bob', password: 'short' } })).toBe('400 bad-request');
    expect(await bob.refused('signIn', { body: { username: 'zoë', password: 'wrong' } })).toBe('401 bad-credentials');
    expect(await bob.refused('signIn', { body: { username: 'nobody', password: '' } })).toBe('401 bad-credentials');
    const laptop = await signedIn('signIn', { username: ' zoe\u0308 ', password });
    expect((await laptop.move(game, '-')).turn).toBe(1);

    const stored = await site.query(everyRow);
    expect(stored).toContain('scrypt$');
    for (const secret of [password, ann.token, laptop.token]) expect(stored).not.toContain(secret);

    const change = { username: 'zoe', password: 'battery staple' };
    expect(await laptop.refused('setPassword', { body: change })).toBe('403 wrong-password');
    await laptop.call('setPassword', { body: { ...change, currentPassword: password } });
    expect(await ann.refused('me')).toBe('401 not-signed-in');
    expect((await laptop.call('me')).username).toBe('zoe');
  });

  test('pair a device with a code that works once and not for long', async () => {
    const ann = await site.guest();
    const { code } = await ann.call('createPairing');
    const phone = await signedIn('pairDevice', { code: code.toLowerCase().replaceAll('-', ' ') });
    expect(phone.id).toBe(ann.id);
    expect(await site.stranger().refused('pairDevice', { body: { code } })).toBe('401 bad-pairing-code');

    const late = await ann.call('createPairing');
    const clock = vi.spyOn(Date, 'now').mockReturnValue(Date.now() + LIMITS.pairingMs);
    const verdict = await site.stranger().refused('pairDevice', { body: { code: late.code } });
    clock.mockRestore();
    expect(verdict).toBe('401 bad-pairing-code');
    await ann.call('signOutOthers');
    expect([await phone.refused('me'), (await ann.call('me')).id]).toEqual(['401 not-signed-in', ann.id]);
  });

  test("bring a guest's games and record along when they sign in", async () => {
    const [account, bob, guest] = await site.guests(3);
    await beat(account, bob);
    const lost = await beat(bob, guest);
    const going = await guest.startGame([bob]);
    const withSelf = await guest.startGame([account]);
    await signedIn('pairDevice', { code: (await account.call('createPairing')).code, keepGames: true }, guest);

    expect(await idsOf(account, 'unfinished')).toEqual([going.id]);
    expect(await idsOf(account, 'over')).toEqual(expect.arrayContaining([lost.id, withSelf.id]));
    expect((await account.move(going, '-')).seats[0]).toMatchObject({ user: account.id, name: 'Ann' });
    expect((await account.call('opponents')).opponents).toMatchObject([{ id: bob.id, wins: 1, losses: 1 }]);
    expect((await bob.call('opponents')).opponents).toMatchObject([{ id: account.id, wins: 1, losses: 1 }]);
    expect(await guest.refused('me')).toBe('401 not-signed-in');
  });

  test('see their turn first, and their finished games a page at a time', async () => {
    const [ann, bob] = await site.guests();
    const mine = await ann.startGame([bob]);
    const urgent = await ann.startGame([bob], { rules: { clock: {} } });
    const theirs = await bob.startGame([ann]);
    const invited = await bob.call('createGame', { body: { opponents: [{ user: ann.id }] } });
    const waiting = await ann.call('createGame');
    expect(await idsOf(ann, 'unfinished')).toEqual([urgent, mine, invited, theirs, waiting].map(({ id }) => id));

    const finished = await Promise.all([1, 2, 3, 4, 5].map(() => beat(ann, bob)));
    const pages = [await ann.call('listGames', { query: { status: 'over', limit: 2 } })];
    while (pages.at(-1).next) {
      pages.push(await ann.call('listGames', { query: { status: 'over', limit: 2, after: pages.at(-1).next } }));
    }
    const listed = pages.flatMap(({ games }) => games);
    expect(pages).toHaveLength(3);
    expect(new Set(listed.map(({ id }) => id))).toEqual(new Set(finished.map(({ id }) => id)));
    expect(listed).toEqual(listed.toSorted((a, b) => b.updatedAt - a.updatedAt));
  });

  test('challenge only those they have played, in a seat that nobody else can take', async () => {
    const [ann, bob, cy] = await site.guests(3);
    const body = { opponents: [{ user: bob.id }] };
    expect(await ann.refused('createGame', { body })).toBe('403 not-acquainted');
    await beat(ann, bob);
    const { id, invite } = await ann.call('createGame', { body });
    expect(await cy.refused('join', { id, body: { invite } })).toBe('409 game-full');
    expect((await bob.call('join', { id })).status).toBe('playing');
  });

  test('find listed games in the lobby, and no others', async () => {
    const [ann, bob] = await site.guests();
    await ann.call('createGame');
    const { id } = await ann.call('createGame', { body: { listed: true } });
    expect(await site.stranger().call('lobby')).toMatchObject({ waiting: [{ id }], playing: [] });
    await bob.call('join', { id });
    expect(await site.stranger().call('lobby')).toMatchObject({ waiting: [], playing: [{ id }] });
  });

  test('are rated by Glicko-2 in rated games only', async () => {
    const [ann, bob] = await site.guests();
    await beat(ann, bob);
    expect((await ann.call('me')).rating).toEqual({ value: 1500, games: 0, provisional: true });
    const game = await beat(ann, bob, { rated: true });
    const seat = (await ann.see(game)).seats.find(({ user }) => user === ann.id);
    expect(seat).toMatchObject({ rating: { value: 1500 }, ratingChange: 162 });
    expect(game.seats[game.seat].ratingChange).toBe(-162);
    expect((await bob.call('ratings')).players.map(({ rating }) => rating.value)).toEqual([1662, 1338]);

    await Promise.all(
      [1, 2, 3, 4, 5, 6].map((n) => (n % 2 ? beat(ann, bob, { rated: true }) : beat(bob, ann, { rated: true }))),
    );
    expect((await ann.call('me')).rating.games).toBe(7);
    expect((await ann.call('opponents')).opponents).toMatchObject([{ wins: 5, losses: 3, ties: 0 }]);
  });

  test('export their data, and delete it without taking games from others', async () => {
    const [ann, bob] = [await site.guest('Wilhelmina'), await site.guest('Bob')];
    await ann.call('setPassword', { body: { username: 'wilma', password } });
    const finished = await beat(ann, bob);
    const going = await ann.startGame([bob]);
    const alone = await ann.call('createGame');
    await ann.move(going, await topMove(going));
    await ann.call('chat', { id: going.id, body: { text: 'my secret recipe' } });
    await bob.call('chat', { id: going.id, body: { text: 'noted' } });

    const data = await ann.call('exportMe');
    expect(data).toMatchObject({ user: { username: 'wilma' }, opponents: [{ id: bob.id, wins: 1 }] });
    expect(new Set(data.games.map(({ id }) => id))).toEqual(new Set([finished.id, going.id, alone.id]));
    const exported = data.games.find(({ id }) => id === going.id);
    expect([exported.chat.length, parseGcg(exported.gcg).warnings]).toEqual([2, []]);

    expect(await ann.refused('deleteMe', { body: {} })).toBe('403 wrong-password');
    await ann.call('deleteMe', { body: { password } });
    expect(await ann.refused('me')).toBe('401 not-signed-in');
    expect(await bob.see(going)).toMatchObject({
      result: { winners: [1] },
      seats: [{ kind: 'deleted', name: '' }, {}],
    });
    expect(await bob.refused('rematch', going)).toBe('409 player-gone');
    expect((await bob.call('getChat', going)).messages).toMatchObject([{ text: 'noted' }]);
    const stored = await site.query(everyRow);
    for (const trace of ['Wilhelmina', 'wilma', 'recipe', ann.id, alone.id]) expect(stored).not.toContain(trace);
  });

  test('are known by their new name in every game', async () => {
    const [ann, bob] = await site.guests();
    const game = await beat(ann, bob);
    await ann.call('rename', { body: { name: 'Annie' } });
    expect((await bob.see(game)).game.players[0].name).toBe('Annie');
  });

  test('come into a closed server only by its code or an open invite', async () => {
    const own = await site.start();
    const ann = await own.guest();
    const code = await own.query(closeServer);
    const { id, invite } = await ann.call('createGame');
    const stranger = own.stranger();
    expect((await stranger.call('server')).closed).toBe(true);
    for (const name of ['getGame', 'getGcg', 'lobby', 'ratings']) {
      expect(await stranger.refused(name, { id })).toBe('403 server-closed');
    }
    const socket = await stranger.connect();
    await socket.watch({ id });
    expect(socket.all('error')).toMatchObject([{ error: 'server-closed' }]);
    for (const guess of [undefined, 'guess', '\0']) {
      expect(await stranger.refused('createGuest', { body: { name: 'Eve', invite: guess } })).toBe('403 server-closed');
    }

    expect((await stranger.call('getGame', { id, query: { invite } })).seats[0].name).toBe('Ann');
    await (await own.stranger().become('Bob', invite)).call('join', { id, body: { invite } });
    expect(await stranger.refused('createGuest', { body: { name: 'Eve', invite } })).toBe('403 server-closed');
    expect((await (await stranger.become('Cy', code)).see({ id })).status).toBe('playing');
  });
});
