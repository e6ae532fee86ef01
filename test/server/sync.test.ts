import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { LIMITS } from '../../src/online/limits.ts';
import { backUp, restore } from '../../src/server/db/backup.ts';
import { temporaryFolder } from '../support/cli.ts';
import { describeOnBoth, eventually } from '../support/online.ts';

const change = (id, data, base = 0) => ({ collection: 'games', id, clock: { phone: 1 }, data, base });
const sync = (player, cursor, ...changes) => player.call('sync', { body: { user: player.id, cursor, changes } });
const push = async (player, ...changes) => sync(player, (await sync(player, null)).cursor, ...changes);
const contents = ({ records }) => Object.fromEntries(records.map(({ id, data }) => [id, data]));

function lowerLimits(limits) {
  const before = { ...LIMITS };
  Object.assign(LIMITS, limits);
  onTestFinished(() => void Object.assign(LIMITS, before));
}

describeOnBoth('sync', (site) => {
  test('stores a change only on the revision that it follows, and tells the other devices', async () => {
    const [ann, bob] = await site.guests();
    const [socket, bobs] = [await ann.connect(), await bob.connect()];
    const { cursor } = await sync(ann, null);
    const first = await sync(ann, cursor, change('a', '"ñ😀"'), change('b', '2'), change('never', null));
    expect(first).toMatchObject({ results: [{ revision: 1 }, { revision: 2 }, { revision: 0 }], records: [] });
    await eventually(() => socket.all('sync').length).toBe(1);

    const second = await sync(ann, cursor, change('a', '3'), change('b', null, 2));
    expect(second.results).toEqual([{ refused: 'stale' }, { revision: 3 }]);
    expect(contents(second)).toEqual({ a: '"ñ😀"' });
    expect(contents(await sync(ann, first.cursor))).toEqual({ b: null });

    const racing = await Promise.all(['4', '5', '6'].map((data) => sync(ann, second.cursor, change('a', data, 1))));
    expect(racing.filter(({ results }) => results[0].revision)).toHaveLength(1);

    expect(await sync(bob, first.cursor)).toMatchObject({ reset: true, records: [] });
    await bobs.settle();
    expect(bobs.all('sync')).toEqual([]);
    const body = { user: ann.id, cursor, changes: [change('c', '1')] };
    expect(await bob.refused('sync', { body })).toBe('409 other-user');
    expect(await site.stranger().refused('sync', { body })).toBe('401 not-signed-in');
    for (const bad of [change('\0', '1'), change('c', '\ud800'), { ...change('c', '1'), collection: '' }])
      expect(await ann.refused('sync', { body: { ...body, changes: [bad] } })).toBe('400 bad-request');
  });

  test('gives pages by count and by size', async () => {
    const ann = await site.guest();
    const small = Array.from({ length: 100 }, (_, id) => change(`s${id}`, '1'));
    await push(ann, ...small);
    await push(ann, change('x', '1'), change('large', 'x'.repeat(2 * LIMITS.syncPageBytes)), change('y', '1'));
    const sizes = [];
    for (let reply = { cursor: null, more: true }; reply.more; sizes.push(reply.records.length))
      reply = await sync(ann, reply.cursor);
    expect(sizes).toEqual([100, 1, 1, 1]);
  });

  test('refuses what would pass the quota, and still gives, shrinks and deletes', async () => {
    lowerLimits({ syncBytes: 100, syncRecords: 3, syncRecordBytes: 80 });
    const ann = await site.guest();
    const sized = (id, bytes, base) => change(id, 'x'.repeat(bytes - 'games'.length - id.length), base);
    const full = await push(ann, sized('a', 81), sized('a', 60), sized('b', 41), sized('b', 40));
    expect(full.results).toEqual([
      { refused: 'too-large' },
      { revision: 1 },
      { refused: 'over-quota' },
      { revision: 2 },
    ]);
    expect((await sync(ann, null)).records).toHaveLength(2);
    const freed = await push(
      ann,
      sized('a', 10, 1),
      change('b', null, 2),
      sized('c', 10),
      sized('d', 10),
      sized('e', 10),
    );
    expect(freed.results.map(({ refused }) => refused)).toEqual([...Array(4), 'over-quota']);
    expect((await ann.call('syncAccount')).usage).toEqual({ bytes: 30, records: 3 });
  });

  test('forgets old deletions together with the cursors that would miss them', async () => {
    lowerLimits({ syncHistory: 2 });
    const ann = await site.guest();
    const { cursor } = await push(ann, change('a', '1'), change('b', '1'));
    await push(ann, change('a', null, 1));
    await push(ann, change('c', '1'), change('d', '1'), change('e', '1'));
    const late = await sync(ann, cursor, change('b', '2', 2));
    expect(late).toMatchObject({ reset: true, results: [{ refused: 'stale' }] });
    expect(contents(late)).toEqual({ b: '1', c: '1', d: '1', e: '1' });
  });

  test("brings a guest's records to an account", async () => {
    const [ann, guest, late] = await site.guests(3);
    const credentials = { username: 'ann-sync', password: 'long enough' };
    await ann.call('setPassword', { body: credentials });

    const { cursor } = await push(ann, change('both', '1'));
    await push(guest, change('both', '2'), change('own', '3'));
    await guest.call('signIn', { body: { ...credentials, keepGames: true } });
    expect(contents(await sync(ann, cursor))).toEqual({ [`both\t${guest.id}`]: '2', own: '3' });
    expect(await ann.call('syncAccount')).toMatchObject({ guests: [guest.id], usage: { records: 3, bytes: 29 } });

    await push(late, change('more', '4'));
    lowerLimits({ syncRecords: 2 });
    expect(await late.refused('signIn', { body: { ...credentials, keepGames: true } })).toBe('422 over-quota');
    expect(contents(await sync(late, null))).toEqual({ more: '4' });
  });

  test('is exported, backed up, restored and deleted with the user', async () => {
    const own = await site.start();
    const ann = await own.guest();
    await push(ann, change('a', '{"value":[1]}'), change('b', 'not JSON'), change('c', '1'));
    const saved = await push(ann, change('c', null, 3));
    expect((await ann.call('exportMe')).synced).toEqual([
      { collection: 'games', id: 'a', data: { value: [1] } },
      { collection: 'games', id: 'b', data: 'not JSON' },
    ]);
    const file = join(temporaryFolder(), 'backup.db');
    await backUp(own.database.place, file);
    const lost = await push(ann, change('lost', '1'));

    const database = await site.newDatabase();
    await restore(file, database.place);
    const restored = await site.start({ database });
    ann.url = restored.url;
    // The same revision is given out again, and a device that saw the first must not take it for that.
    expect(await sync(ann, saved.cursor, change('new', '1'))).toMatchObject({ reset: false, results: lost.results });
    const again = await sync(ann, lost.cursor);
    expect([again.reset, contents(again)]).toEqual([true, { a: '{"value":[1]}', b: 'not JSON', c: null, new: '1' }]);

    await ann.call('deleteMe', { body: {} });
    for (const table of ['sync_accounts', 'sync_commits', 'sync_records'])
      expect(await restored.query((db) => db.selectFrom(table).selectAll().execute())).toEqual([]);
  });
});
