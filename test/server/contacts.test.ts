import { expect, test } from 'vitest';
import { LIMITS } from '../../src/online/limits.ts';
import { rackful } from '../support/cli.ts';
import { describeOnBoth, eventually, passTime } from '../support/online.ts';

const PASSWORD = 'correct horse';
const register = (player) => player.call('setPassword', { body: { username: `U${player.id}`, password: PASSWORD } });
const contacts = async (player) => (await player.call('contacts')).contacts;
const change = (player, { id }, body) => player.call('changeContact', { id, body });
const invitation = ({ id }) => ({ body: { opponents: [{ user: id }] } });
const named = ({ id }) => ({ body: { username: `u${id}` } });

describeOnBoth('friends', (site) => {
  test('are found by username, can be invited, and are seen to be here once they have answered', async () => {
    const [ann, bob] = await site.guests();
    await register(bob);
    const socket = await bob.connect();
    expect(await ann.refused('changeContact', { id: bob.id, body: { friend: true } })).toBe('403 not-acquainted');
    expect(await ann.refused('addFriend', named(ann))).toBe('404 no-such-user');
    expect(await ann.call('addFriend', named(bob))).toMatchObject({ id: bob.id, friend: true, here: false });
    expect((await ann.call('createGame', invitation(bob))).seats[1].kind).toBe('invited');
    expect(await contacts(bob)).toMatchObject([{ id: ann.id, friend: false, addedYou: true }]);
    await change(bob, ann, { friend: true });
    expect(await contacts(ann)).toMatchObject([{ here: true }]);
    socket.say({ type: 'attention', visible: false });
    await socket.settle();
    expect(await contacts(ann)).toMatchObject([{ here: false }]);
    await change(ann, bob, { friend: false });
    expect(await contacts(ann)).toMatchObject([{ friend: false, addedYou: true }]);
  });

  test.runIf(site.kind === 'postgres')('are seen to be here from another instance', async () => {
    const [ann, bob] = await site.guests();
    await ann.startGame([bob]);
    bob.url = (await site.start({ database: site.database })).url;
    expect(await contacts(ann)).toMatchObject([{ here: false }]);
    const { socket } = await bob.connect();
    await eventually(() => contacts(ann)).toMatchObject([{ here: true }]);
    socket.close();
    await eventually(() => contacts(ann)).toMatchObject([{ here: false }]);
  });

  test('a mute hides chat in replies, on the socket and in the count, until it is undone', async () => {
    const [ann, bob, cy] = await site.guests(3);
    const game = await ann.startGame([bob, cy]);
    await change(ann, bob, { muted: true });
    const socket = await ann.connect();
    await socket.watch(game);
    for (const player of [bob, cy]) await player.call('chat', { id: game.id, body: { text: player.id } });
    const said = async () => (await ann.call('getChat', game)).messages.map(({ text }) => text);
    expect([await said(), (await ann.see(game)).unread]).toEqual([[cy.id], 1]);
    await eventually(() => socket.all('chat').flatMap(({ messages }) => messages)).toMatchObject([{ text: cy.id }]);
    await change(ann, bob, { muted: false });
    expect(await said()).toEqual([bob.id, cy.id]);
  });

  test('a block keeps two people out of every new game together, whichever of them asks', async () => {
    const own = await site.start();
    const [ann, bob] = await own.guests();
    await Promise.all([ann, bob].map(register));
    const old = await ann.startGame([bob]);
    await ann.move(old, 'resign');
    const pending = await bob.call('createGame', invitation(ann));
    await Promise.all([ann.connect(), bob.connect()]);
    await change(ann, bob, { blocked: true });
    expect((await bob.see(pending)).status).toBe('cancelled');
    expect(await bob.refused('addFriend', named(ann))).toBe('404 no-such-user');
    expect(await contacts(bob)).toMatchObject([{ here: false, blocked: false }]);
    for (const [one, other] of [
      [ann, bob],
      [bob, ann],
    ]) {
      expect(await one.refused('createGame', invitation(other))).toBe('403 not-acquainted');
      expect(await one.refused('rematch', old)).toBe('403 blocked');
      const { id, invite } = await other.call('createGame', { body: { listed: true } });
      expect(await one.refused('join', { id, body: { invite } })).toBe('403 blocked');
      expect((await one.call('lobby')).waiting.map((game) => game.id)).not.toContain(id);
      expect((await one.call('seek')).status).toBe('waiting');
    }
    await change(ann, bob, { blocked: false });
    expect((await bob.call('rematch', old)).status).toBe('waiting');
  });

  test('a guest who signs in keeps their friends and blocks, and a game against the account is not rated', async () => {
    const [account, guest, cy] = await site.guests(3);
    await register(account);
    const game = await account.startGame([guest], { rated: true });
    await change(cy, guest, { blocked: true });
    await guest.call('signIn', { body: { username: `U${account.id}`, password: PASSWORD, keepGames: true } });
    expect(await account.see(game)).toMatchObject({ over: true, rated: false });
    expect((await account.call('me')).rating).toMatchObject({ value: 1500, games: 0 });
    expect(await contacts(cy)).toMatchObject([{ id: account.id, blocked: true }]);
  });

  test('the host removes a user, whose games are resigned', async () => {
    const [ann, bob] = await site.guests();
    const game = await ann.startGame([bob]);
    expect(rackful(['admin', 'remove-user', bob.id], { env: site.database.env })).toMatchObject({
      status: 0,
      stderr: '',
    });
    expect(await bob.refused('me')).toBe('401 not-signed-in');
    expect(await ann.see(game)).toMatchObject({ result: { winners: [0] }, seats: [{}, { kind: 'deleted' }] });
  });

  test('a recovery code replaces a password once, and signs the other devices out', async () => {
    const ann = await site.guest();
    const { recoveryCode, username } = await register(ann);
    const recovery = (code) => ({ body: { username, code, password: 'a new password' } });
    const device = site.stranger();
    expect(await device.refused('recover', recovery('AAAA-BBBB'))).toBe('401 bad-recovery-code');
    const recovered = await device.call('recover', recovery(` ${recoveryCode.toLowerCase().replaceAll('-', ' ')} `));
    expect(await ann.refused('me')).toBe('401 not-signed-in');
    expect(await device.refused('recover', recovery(recoveryCode))).toBe('401 bad-recovery-code');
    expect(await device.refused('signIn', { body: { username, password: PASSWORD } })).toBe('401 bad-credentials');

    device.token = recovered.token;
    expect(await device.refused('createRecoveryCode', { body: { password: PASSWORD } })).toBe('403 wrong-password');
    const next = await device.call('createRecoveryCode', { body: { password: 'a new password' } });
    expect(await device.refused('recover', recovery(recovered.recoveryCode))).toBe('401 bad-recovery-code');
    expect((await device.call('recover', recovery(next.recoveryCode))).id).toBe(ann.id);
  });
});

describeOnBoth(
  'finding an opponent',
  (site) => {
    test('pairs those who want the same kind of game, even when all ask at once', async () => {
      const own = await site.start();
      const [ann, bob] = await own.guests();
      const seek = await ann.call('seek', { body: { rated: true } });
      expect((await ann.call('seek', { body: { rated: true } })).id).toBe(seek.id);
      expect((await bob.call('seek', { body: { rated: true, board: 'super' } })).status).toBe('waiting');
      const four = await own.guests(4);
      const games = await Promise.all(four.map((player) => player.call('seek')));
      expect(new Set(games.map(({ id }) => id)).size).toBe(2);
      expect(await bob.call('seek', { body: { rated: true } })).toMatchObject({ id: seek.id, status: 'playing' });
      expect((await ann.call('seek', { body: { rated: true, game: seek.id } })).status).toBe('playing');
      expect(await four[0].refused('seek', { body: { game: seek.id } })).toBe('403 not-a-player');
    });

    test('passes over someone who has gone, and pairs them when they are back', async () => {
      const [ann, bob, cy] = await (await site.start()).guests(3);
      const body = { readyCheck: true, rules: { preset: 'blitz' } };
      const [first, second] = [await ann.call('seek', { body }), await bob.call('seek', { body })];
      expect(second.id).not.toBe(first.id);
      await bob.connect();
      expect(await ann.call('seek', { body: { ...body, game: first.id } })).toMatchObject({
        id: second.id,
        status: 'waiting',
      });
      expect((await ann.see(first)).status).toBe('cancelled');
      await ann.call('seek');
      passTime(LIMITS.seekMs);
      expect((await cy.call('seek')).status).toBe('waiting');
    });
  },
  null,
);
