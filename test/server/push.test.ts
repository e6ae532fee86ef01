import { createPublicKey, verify } from 'node:crypto';
import { EventEmitter } from 'node:events';
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { PushSender } from '../../src/server/push/sender.ts';
import { describeOnBoth, eventually } from '../support/online.ts';
import { startPushService } from '../support/push-service.ts';

function isSignedBy(pushKey, authorization) {
  const [, signed, signature] = /^vapid t=(.*)\.([\w-]+), k=/.exec(authorization);
  const point = Buffer.from(pushKey, 'base64url');
  const [x, y] = [point.subarray(1, 33), point.subarray(33)].map((half) => half.toString('base64url'));
  const key = createPublicKey({ format: 'jwk', key: { kty: 'EC', crv: 'P-256', x, y } });
  return verify('sha256', Buffer.from(signed), { key, dsaEncoding: 'ieee-p1363' }, Buffer.from(signature, 'base64url'));
}

async function standIn() {
  const service = await startPushService();
  onTestFinished(service.stop);
  return service;
}

describeOnBoth(
  'web push',
  (site) => {
    async function subscribed(language) {
      const service = await standIn();
      const push = { trustedOrigins: [service.origin] };
      const own = await site.start({ push });
      const [ann, bob] = await own.guests();
      await bob.call('subscribe', { body: { ...service.subscription, language } });
      const rows = (table) => own.query((db) => db.selectFrom(table).selectAll().execute());
      return { service, push, own, ann, bob, rows, game: await ann.startGame([bob]) };
    }

    test('tells of a turn, an end and an invitation, signed and encrypted, in the language of the device', async () => {
      const { service, ann, bob, game } = await subscribed('fr-CA');
      await ann.move(game, '-');
      const turn = { kind: 'your-turn', game: game.id, title: 'À vous de jouer', body: 'Ann 0 · Bob 0' };
      await eventually(() => service.pushes).toEqual([turn]);
      expect(isSignedBy((await bob.call('server')).pushKey, service.headers.authorization)).toBe(true);
      await ann.move(game, 'resign');
      await ann.call('rematch', game);
      const titles = new Set([turn.title, 'Vous avez gagné', 'Une partie ?']);
      await eventually(() => new Set(service.pushes.map(({ title }) => title))).toEqual(titles);
    });

    test('tells of a nudge, a request, a ready opponent and a refusal, unless the sender is muted', async () => {
      const { service, ann, bob, game, rows } = await subscribed();
      const told = (kind) => eventually(() => service.pushes.splice(0).map((push) => push.kind)).toEqual([kind]);
      await ann.move(game, '-');
      await ann.call('nudge', game);
      await told('nudge');
      await ann.call('takeback', { id: game.id, body: { turn: 1, action: 'ask' } });
      await told('answer');
      const live = await bob.startGame([ann], { readyCheck: true });
      await ann.call('ready', { id: live.id, body: { ready: true } });
      await told('ready');
      await ann.call('leave', await bob.call('createGame', { body: { opponents: [{ user: ann.id }] } }));
      await told('declined');

      await bob.call('changeContact', { id: ann.id, body: { muted: true } });
      const { id } = await ann.call('createGame', { body: { opponents: [{ user: bob.id }] } });
      expect((await rows('alerts')).filter(({ game_id }) => game_id === id)).toEqual([]);
    });

    test('spares someone who is looking at the game', async () => {
      const { service, ann, bob, game, rows } = await subscribed();
      const socket = await bob.connect();
      await socket.watch(game);
      // While time stands still no alert falls due, so one that goes has been called off.
      const clock = vi.spyOn(Date, 'now').mockReturnValue(Date.now());
      await ann.move(game, '-');
      await eventually(() => rows('alerts')).toEqual([]);
      clock.mockRestore();
      expect(service.pushes).toEqual([]);
      socket.say({ type: 'attention', visible: false });
      await socket.settle();
      await bob.move(game, '-');
      await ann.move(game, '-');
      await eventually(() => service.pushes).toMatchObject([{ title: 'Your turn' }]);
    });

    test('survives a restart, follows no redirect, tries again, and forgets a device that has gone', async () => {
      const { service, push, own, ann, game, rows } = await subscribed();
      service.status = 307;
      await ann.move(game, '-');
      await own.server.close();
      await site.start({ database: own.database, push });
      await eventually(() => service.pushes.length).toBe(1);
      expect(await rows('alerts')).toMatchObject([{ attempts: 1 }]);
      service.status = 410;
      await own.query((db) => db.updateTable('alerts').set({ due_at: 0 }).execute());
      await eventually(() => rows('alerts')).toEqual([]);
      expect([service.pushes.length, await rows('subscriptions')]).toEqual([2, []]);
      expect(site.logged.splice(0)).toEqual([
        `a push to ${service.origin} failed: the service answered 307`,
        `a push to ${service.origin} failed: the service answered 410; the device is unsubscribed`,
      ]);
    });

    test('refuses a subscription with a private address or bad keys', async () => {
      const request = vi.fn();
      const resolve = async (name) => [{ address: name === 'push.example' ? '8.8.8.8' : '10.0.0.1', family: 4 }];
      const ann = await (await site.start({ push: { resolve, request } })).guest();
      const { keys } = (await standIn()).subscription;
      const subscribe = (endpoint, changes) =>
        ann.refused('subscribe', { body: { endpoint, keys: { ...keys, ...changes } } });
      expect(await subscribe('https://inside.example/')).toBe('422 bad-push-address');
      expect(await subscribe('https://push.example/', { p256dh: 'B'.repeat(87) })).toBe('400 bad-request');
      expect(await subscribe('https://push.example/', { auth: 'x' })).toBe('400 bad-request');
      expect(await subscribe('https://push.example/')).toMatch(/^200/);
      expect(request).not.toHaveBeenCalled();
    });
  },
  null,
);

describe('the guard on push addresses, with no network behind it', () => {
  /** The mock request does what a real one does first, which is to look the name up, and goes no further. */
  function guarded(...answers) {
    const reached = [];
    const resolve = async () => answers.shift().map((address) => ({ address, family: address.includes(':') ? 6 : 4 }));
    const request = vi.fn((url, { lookup }) => {
      const mock = new EventEmitter();
      mock.end = () =>
        lookup(url.hostname, { all: true }, (error, addresses) => {
          if (error) mock.emit('error', error);
          else {
            reached.push(...addresses.map(({ address }) => address));
            mock.emit('response', { statusCode: 201, destroy() {} });
          }
          mock.emit('close');
        });
      return mock;
    });
    const courier = new PushSender({ resolve, request });
    return { courier, reached, request, post: (endpoint) => courier.post(endpoint, {}, new Uint8Array(), undefined) };
  }

  test.each([
    'http://push.example/',
    'https://push.example:8443/',
    'https://user@push.example/',
    'https://localhost/',
    'https://app.localhost./',
    'https://intranet/',
    'https://127.0.0.1/',
    'https://2130706433/',
    'https://0x7f.1/',
    'https://[::1]/',
    'https://[::ffff:10.0.0.1]/',
    'file:///etc/hosts',
    'not a URL',
  ])('refuses %s as it is written', async (endpoint) => {
    const { courier, post, request } = guarded();
    await expect(courier.accept(endpoint)).rejects.toMatchObject({ code: 'bad-push-address' });
    await expect(post(endpoint)).rejects.toMatchObject({ code: 'bad-push-address' });
    expect(request).not.toHaveBeenCalled();
  });

  test.each(
    `0.0.0.0 10.1.2.3 100.64.0.1 127.0.0.2 169.254.1.1 172.31.255.255 192.168.1.1 224.0.0.1 255.255.255.255 :: ::1
    fe80::1 fd00::1 ::ffff:127.0.0.1 64:ff9b::a00:1 2002:a00:1::`.split(/\s+/),
  )('refuses a name that later also leads to %s', async (address) => {
    const { courier, post, reached } = guarded(['8.8.8.8'], ['8.8.8.8', address]);
    const endpoint = await courier.accept('https://push.example/device');
    await expect(post(endpoint)).rejects.toMatchObject({ code: 'bad-push-address' });
    expect(reached).toEqual([]);
  });

  test('connects to the very addresses that it checked', async () => {
    const { post, reached } = guarded(['172.32.0.1', '2600::1']);
    expect([await post('https://push.example/device'), reached]).toEqual([201, ['172.32.0.1', '2600::1']]);
  });
});
