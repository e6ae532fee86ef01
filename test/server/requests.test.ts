import fc from 'fast-check';
import { expect, test } from 'vitest';
import { parseGcg } from '../../src/formats/gcg/parse.ts';
import { LIMITS, RATES } from '../../src/online/limits.ts';
import { ROUTES } from '../../src/online/routes.ts';
import { send } from '../support/online-client.ts';
import { describeOnBoth } from '../support/online.ts';

const JSON_TYPE = { 'content-type': 'application/json' };
const verdict = ({ status, text }) => `${status} ${JSON.parse(text).error ?? 'ok'}`;

describeOnBoth('requests', (site) => {
  const postGuest = (headers, body = '{"name":"Ann"}', { url } = site) =>
    send('POST', `${url}/api/guests`, { ...JSON_TYPE, ...headers }, body);

  test('are all described in OpenAPI, with no reference left dangling', async () => {
    const { text } = await send('GET', `${site.url}/api/openapi.json`);
    const { openapi, paths, components } = JSON.parse(text);
    expect(openapi).toBe('3.1.0');
    for (const [name, { route, body }] of Object.entries(ROUTES)) {
      const [method, path] = route.replace(':id', '{id}').split(' ');
      const operation = paths[path][method.toLowerCase()];
      expect([operation.operationId, 'requestBody' in operation]).toEqual([name, body !== undefined]);
    }
    const references = [...text.matchAll(/"\$ref":"([^"]*)"/g)].map(([, to]) =>
      to.replace('#/components/schemas/', ''),
    );
    expect(references).toContain('ServerMessage');
    expect([...references, 'ClientMessageInput'].filter((name) => !components.schemas[name])).toEqual([]);
    expect(await site.stranger().call('health')).toEqual({ ok: true, database: site.kind });
  });

  test('that are malformed are told what is wrong and where', async () => {
    const ann = await site.guest();
    expect(verdict(await postGuest({}, '{"name":'))).toBe('400 bad-request');
    expect(verdict(await postGuest({}, 'null'))).toBe('400 bad-request');
    expect(verdict(await postGuest({}, '\ufeff{"name":"Ann"}'))).toBe('200 ok');
    expect(verdict(await postGuest({ 'content-type': 'text/plain' }))).toBe('415 not-json');
    expect(verdict(await postGuest({}, `"${'x'.repeat(LIMITS.bodyBytes)}"`))).toBe('413 too-large');
    expect(verdict(await send('POST', `${site.url}/api/games`, { ...JSON_TYPE, ...ann.headers }, ''))).toBe('200 ok');
    expect(verdict(await send('GET', `${site.url}/api/games/%E0%A4%A`))).toBe('400 bad-request');
    expect(verdict(await send('GET', `${site.url}/api/nothing`))).toBe('404 not-found');
    expect(verdict(await send('GET', `${site.url}/api/socket`))).toBe('400 bad-request');
    for (const id of ['none', '%00', "'%20or%201=1--"])
      expect(await ann.refused('join', { id })).toBe('404 no-such-game');
    await expect(ann.call('createGame', { body: { rules: { clock: { initialMs: '5' } } } })).rejects.toThrow(
      /^rules\.clock\.initialMs: /,
    );
    await expect(ann.call('createGame', { body: { lexcion: 'english' } })).rejects.toThrow('lexcion');
    await expect(ann.call('listGames', { query: { limit: 101 } })).rejects.toThrow(/^limit: /);
  });

  test('never fail in the server, whatever they hold', async () => {
    const [ann, bob] = await site.guests();
    const { id } = await ann.startGame([bob], { rules: { challenge: 'single' } });
    const text = fc.oneof(
      fc.string({ unit: 'binary' }),
      fc.constantFrom('\0', '\ud800', '__proto__', 'constructor', '8H A'),
    );
    const number = fc.oneof(fc.integer({ min: -1, max: 130 }), fc.constantFrom(2 ** 31, 2 ** 53 - 1, 1e300, 0.5));
    const value = fc.oneof(text, number, fc.jsonValue({ maxDepth: 2 }));
    const some = (fields) => fc.record(fields, { requiredKeys: [] });
    const play = fc.record({
      kind: fc.constantFrom('play', 'exchange', 'challenge'),
      row: fc.nat(21),
      column: fc.nat(21),
      direction: fc.constant('across'),
      tiles: fc.array(fc.nat(127), { maxLength: 4 }),
    });
    const bodies = {
      createGuest: some({ name: value, invite: text }),
      createGame: fc.oneof(
        ...['lexicon', 'tiles', 'board'].map((field) => fc.record({ [field]: text })),
        some({ opponents: fc.array(some({ level: text, user: text }), { maxLength: 2 }) }),
        some({ rules: some({ preset: text, clock: some({ initialMs: number }), scorelessLimit: number }) }),
      ),
      join: some({ invite: value }),
      move: fc.record({ turn: fc.oneof(fc.constant(0), number), move: fc.oneof(value, play) }),
      takeback: fc.record({ turn: number, action: fc.constant('ask') }),
      chat: some({ text: value, key: text }),
      rename: some({ name: text }),
      pairDevice: some({ code: text }),
      subscribe: fc.record({ endpoint: text, keys: fc.record({ p256dh: text, auth: text }) }),
    };
    const requests = fc.oneof(...Object.entries(bodies).map(([name, body]) => fc.tuple(fc.constant(name), body)));
    const property = fc.asyncProperty(requests, async ([name, body]) => {
      expect((await ann.send(name, { id, body })).status).toBeLessThan(500);
    });
    await fc.assert(property, { seed: 1, numRuns: 400 });
  });

  test('keep a name as text, on one line, in the game and its record', async () => {
    const [ann, bob] = [await site.guest('<b>Ann</b>\n>Bob: - +99 99'), await site.guest("=1+1'; --\0\u202e")];
    const game = await ann.startGame([bob]);
    const names = ['<b>Ann</b> >Bob: - +99 99', "=1+1'; --\ufffd\ufffd"];
    expect(game.seats.map(({ name }) => name)).toEqual(names);
    const { text, headers } = await ann.send('getGcg', game);
    expect(headers).toMatchObject({ 'content-type': 'text/plain; charset=utf-8', 'x-content-type-options': 'nosniff' });
    expect(parseGcg(text).game.players.map(({ name }) => name)).toEqual(names);
    for (const name of ['', ' ', '\u200b', 'x'.repeat(LIMITS.nameLength + 1)]) {
      expect(await ann.refused('rename', { body: { name } })).toBe('400 bad-request');
    }
  });

  test('may carry a strict cookie that works over plain HTTP, but not from another origin', async () => {
    const home = { host: '192.168.1.20:8080', origin: 'http://192.168.1.20:8080' };
    const { headers } = await postGuest(home);
    expect(headers['set-cookie'][0]).toMatch(
      /^rackful_session=[\w-]+; Max-Age=\d+; Path=\/api; HttpOnly; SameSite=Strict$/,
    );
    expect(headers['content-security-policy']).toMatch(/default-src 'self'/);
    expect(headers['content-security-policy']).not.toMatch(/upgrade-insecure/);
    expect([headers['cache-control'], headers['access-control-allow-origin']]).toEqual(['no-store', undefined]);

    const cookie = headers['set-cookie'][0].split(';')[0];
    const create = async (origin) => verdict(await send('POST', `${site.url}/api/games`, { ...home, cookie, origin }));
    expect(await create(home.origin)).toBe('200 ok');
    for (const origin of ['http://192.168.1.20:3000', 'https://elsewhere.example', 'null']) {
      expect(await create(origin)).toBe('403 bad-origin');
    }
    expect(
      JSON.parse((await send('GET', `${site.url}/api/server`, { cookie: 'rackful_session=old' })).text).user,
    ).toBeNull();
  });

  test('through a proxy get a secure cookie and the public address', async () => {
    const publicUrl = 'https://words.example';
    const proxied = await site.start({ publicUrl, trustProxy: 'loopback', rateScale: 1 / RATES.guestsPerMinute });
    const from = (address) => postGuest({ origin: publicUrl, 'x-forwarded-for': address }, undefined, proxied);
    expect((await from('198.51.100.1')).headers['set-cookie'][0]).toContain('; Secure');
    expect([verdict(await from('198.51.100.1')), verdict(await from('198.51.100.2'))]).toEqual([
      '429 too-many-requests',
      '200 ok',
    ]);
    expect((await proxied.stranger().call('server')).addresses).toEqual([publicUrl]);
  });

  test("are limited, yet a club's worth from one address get through", async () => {
    const own = await site.start({ rateScale: 1 });
    for (let count = 0; count < RATES.guestsPerMinute; count++) await own.guest();
    const refused = await postGuest({ 'x-forwarded-for': '198.51.100.1' }, undefined, own);
    expect([verdict(refused), Number(refused.headers['retry-after']) > 0]).toEqual(['429 too-many-requests', true]);
    expect(Math.min(RATES.guestsPerMinute / 60, RATES.requestsPerMinute / 600)).toBeGreaterThanOrEqual(1);

    const strict = await site.start({ rateScale: 0.02 });
    const guess = () => strict.stranger().refused('signIn', { body: { username: 'ann', password: 'guess' } });
    expect([await guess(), await guess()]).toEqual(['401 bad-credentials', '429 too-many-requests']);
    const statuses = [];
    while (statuses.at(-1) !== 429) statuses.push((await strict.stranger().send('health')).status);
    expect(statuses).toHaveLength(RATES.requestsPerMinute * 0.02 - 1);
  });
});
