import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import fc from 'fast-check';
import { sql } from 'kysely';
import { afterAll, describe, expect, it, onTestFinished } from 'vitest';
import { Device, formatOf, newUser } from '../../../test/support/sync-devices.ts';
import { LIMITS } from '../../online/limits.ts';
import { gameState } from '../../rules/game-state.ts';
import { createGame } from '../../rules/game.ts';
import { seededRandom } from '../../rules/random.ts';
import { startGame } from '../../rules/referee.ts';
import { openDatabase } from '../../server/db/open.ts';
import { exchange } from '../../server/sync/exchange.ts';
import { mergeSyncedRecords } from '../../server/sync/user-records.ts';
import { newCard } from '../../study/cards/card.ts';
import { formatLogPage } from '../../study/cards/log.ts';

const folder = mkdtempSync(join(tmpdir(), 'rackful-sync-'));
const database = await openDatabase({ file: join(folder, 'server.db') });
afterAll(() => database.close().then(() => rmSync(folder, { recursive: true })));

const players = [{ name: 'Ann' }, { name: 'Bob' }];
const blank = createGame({ players });

/** For each collection, a value with one more piece of work in it. */
const EDITS = {
  games: (work, { game } = { game: blank }) => ({
    game: { ...game, events: [...game.events, { kind: 'time-penalty', seat: 0, score: 0, notes: [work] }] },
    practice: false,
    allowSlurs: false,
  }),
  analyses: (work, { game } = { game: blank }) => ({
    game: { ...game, notes: [...(game.notes ?? []), work] },
    variations: [],
  }),
  'card-log': (work, page = []) => [
    ...page,
    ...formatLogPage([newCard('english', { kind: 'judge', question: 'QI' }, 1, work)]),
  ],
};
const COLLECTIONS = Object.keys(EDITS);

const workIn = (value) => JSON.stringify(value ?? null).match(/#\w+/g) ?? [];
const edit = async (device, collection, id, work) =>
  device.put(collection, id, EDITS[collection](work, await device.get(collection, id)));
const contents = (device) => Promise.all(COLLECTIONS.map((collection) => device.all(collection)));
/** The work in each record of a collection. */
const versions = async (device, collection) =>
  Object.values(await device.all(collection))
    .map((value) => workIn(value).join(''))
    .sort();

async function devices(count = 2) {
  const user = await newUser(database);
  const opened = [];
  while (opened.length < count) opened.push(await Device.open(database, user));
  return opened;
}

/** After a restore, `b` may send again what `a` has deleted, and so needs a second turn to hear of that. */
async function settle(a, b) {
  for (const device of [a, b, a, b]) await device.sync();
  expect(await contents(a)).toEqual(await contents(b));
}

function lowerLimits(limits) {
  const before = { ...LIMITS };
  Object.assign(LIMITS, limits);
  onTestFinished(() => void Object.assign(LIMITS, before));
}

/** Gives a function that puts a user's rows back as they are now. */
async function backUp({ id }) {
  const tables = ['sync_accounts', 'sync_commits', 'sync_records'];
  const read = async (table) =>
    (await sql`select * from ${sql.table(table)} where user_id = ${id}`.execute(database.db)).rows;
  const saved = await Promise.all(tables.map(read));
  return () =>
    database.write(async ({ db }) => {
      for (const [at, table] of tables.entries()) {
        await db.deleteFrom(table).where('user_id', '=', id).execute();
        for (const row of saved[at]) await db.insertInto(table).values(row).execute();
      }
    });
}

const lost = new Error('lost');
const OUTAGES = {
  none: (send) => send(),
  request: () => Promise.reject(lost),
  answer: (send) => send().then(() => Promise.reject(lost)),
};

it('brings two devices to the same records and loses no work, whatever is edited, deleted or lost', async () => {
  lowerLimits({ syncPageRecords: 2 });
  const side = fc.nat(1);
  const change = fc.record({
    kind: fc.constantFrom('edit', 'edit', 'edit', 'delete'),
    side,
    collection: fc.constantFrom(...COLLECTIONS),
    pick: fc.nat(3),
    // The devices' times need not agree.
    updated: fc.nat(5),
  });
  const trip = fc.record({
    outage: fc.constantFrom('none', 'none', 'request', 'answer'),
    meanwhile: fc.array(change, { maxLength: 1 }),
  });
  const step = fc.oneof(
    { weight: 5, arbitrary: change },
    {
      weight: 4,
      arbitrary: fc.record({
        kind: fc.constant('sync'),
        side,
        trips: fc.array(trip, { maxLength: 3 }),
        tabs: fc.constantFrom([0], [1], [0, 1]),
      }),
    },
    { weight: 1, arbitrary: fc.record({ kind: fc.constantFrom('reload', 'back up', 'restore'), side }) },
  );
  const property = fc.asyncProperty(fc.array(step, { minLength: 15, maxLength: 40, size: 'max' }), async (steps) => {
    const pair = await devices();
    /** All work but what a deletion has seen. */
    const kept = new Set();
    let done = 0;
    let restore = await backUp(pair[0].user);

    async function perform({ kind, side: at, collection, pick, updated }) {
      const device = pair[at];
      const ids = [...new Set(['a', ...Object.keys(await device.all(collection))])];
      const id = ids[pick % (ids.length + 1)] ?? 'b';
      const before = await device.get(collection, id);
      const work = `#${++done}`;
      if (kind === 'edit') kept.add(work);
      else for (const seen of workIn(before)) kept.delete(seen);
      await device.put(collection, id, kind === 'edit' ? EDITS[collection](work, before) : undefined, { updated });
    }

    async function sync(device, { trips, tabs }) {
      const left = [...trips];
      let editing = Promise.resolve();
      device.network = async (send) => {
        const { outage = 'none', meanwhile = [] } = left.shift() ?? {};
        // A page's guarded save cannot overwrite what another tab has just merged, but these edits could.
        if (tabs.length === 1) for (const each of meanwhile) editing = perform(each);
        await editing;
        return OUTAGES[outage](send);
      };
      const outcomes = await Promise.allSettled(tabs.map((tab) => device.sync(tab)));
      expect(outcomes.filter(({ reason = lost }) => reason !== lost)).toEqual([]);
      device.network = OUTAGES.none;
    }

    for (const each of steps) {
      if (each.kind === 'sync') await sync(pair[each.side], each);
      else if (each.kind === 'reload') pair[each.side].reload();
      else if (each.kind === 'back up') restore = await backUp(pair[0].user);
      else if (each.kind === 'restore') await restore();
      else await perform(each);
    }
    for (const device of pair) device.reload();
    await settle(...pair);
    const final = await contents(pair[0]);
    expect(workIn(final)).toEqual(expect.arrayContaining([...kept]));
    const fresh = await Device.open(database, pair[0].user);
    expect(await fresh.sync()).toEqual([]);
    expect(await contents(fresh)).toEqual(final);
  });
  await fc.assert(property, { seed: 16, numRuns: 20 });
});

describe('a record changed on two devices', () => {
  async function conflict(collection, ours, theirs) {
    const [a, b] = await devices();
    await edit(a, collection, 'x', '#0');
    await settle(a, b);
    for (const [device, works] of [
      [a, ours],
      [b, theirs],
    ]) {
      for (const work of works) await (work ? edit(device, collection, 'x', work) : device.put(collection, 'x'));
    }
    await settle(a, b);
    return versions(a, collection);
  }

  it.each([
    ['games', ['#1'], ['#2'], ['#0#1', '#0#2']],
    ['games', ['#1', '#2'], ['#1'], ['#0#1#2']],
    ['analyses', ['#1'], ['#2'], ['#0#1', '#0#2']],
    ['analyses', ['#1'], ['#1'], ['#0#1']],
    ['card-log', ['#1'], ['#2'], ['#0#1#2']],
    ['analyses', ['#1'], [null], ['#0#1']],
    ['analyses', [null], ['#2'], ['#0#2']],
    ['analyses', [null], [], []],
  ])('in %s, by %j and by %j, ends as %j', async (collection, ours, theirs, expected) => {
    expect(await conflict(collection, ours, theirs)).toEqual(expected);
  });

  it('keeps the progress of a puzzle', () => {
    const merged = (collection, ...both) =>
      [both, both.toReversed()].map((pair) => formatOf(collection).merge(...pair));
    const twice = (value) => [value, value];
    expect(merged('puzzle-attempts', { time: 1 }, { time: 2 })).toEqual(twice({ time: 1 }));
    const [fresh, solved, learned] = [
      { due: 1, streak: 0 },
      { due: 9, streak: 2 },
      { due: null, streak: 0 },
    ];
    expect(merged('own-puzzles', fresh, solved)).toEqual(twice(solved));
    expect(merged('own-puzzles', solved, learned)).toEqual(twice(learned));
    const task = (hints, misses, outcome) => ({ id: 'a', progress: { hints, misses, outcome } });
    expect(merged('open-puzzles', task(2, 0), task(0, 1))).toEqual(twice(task(2, 1)));
    expect(merged('open-puzzles', task(2, 0), task(0, 0, 'solved'))).toEqual(twice(task(0, 0, 'solved')));
  });
});

it('makes no copy of its own change when only the answer was lost', async () => {
  const [a, b] = await devices();
  await a.sync();
  await edit(a, 'analyses', 'x', '#1');
  a.network = OUTAGES.answer;
  await expect(a.sync()).rejects.toBe(lost);
  a.network = OUTAGES.none;
  await edit(a, 'analyses', 'x', '#2');
  await settle(a, b);
  expect(await versions(b, 'analyses')).toEqual(['#1#2']);
});

it('stops the clocks of a game that arrives with them running', async () => {
  const [a, b] = await devices();
  const rules = { clock: { initialMs: 60_000 } };
  const game = startGame(createGame({ players, rules }), { random: seededRandom(1), now: 5 });
  await a.put('games', 'x', { game });
  for (const device of [a, b, a]) await device.sync();
  const clocksOn = async (device) => gameState((await device.get('games', 'x')).game).clocks;
  expect([(await clocksOn(a)).since, (await clocksOn(b)).since]).toEqual([5, undefined]);
});

it('keeps on the device what passes the quota, and sends it once there is room', async () => {
  lowerLimits({ syncRecords: 2, syncRecordBytes: 20_000 });
  const [a, b] = await devices();
  for (const id of ['x', 'y', 'z']) await edit(a, 'analyses', id, `#${id}`);
  await edit(a, 'games', 'long', 'a'.repeat(20_000));
  expect((await a.sync()).sort()).toEqual(['over-quota', 'too-large']);
  await b.sync();
  expect([await versions(a, 'analyses'), await versions(b, 'analyses')]).toEqual([
    ['#x', '#y', '#z'],
    ['#x', '#y'],
  ]);
  await b.put('analyses', 'x');
  await b.sync();
  expect(await a.sync()).toEqual(['too-large']);
  await b.sync();
  expect(await versions(b, 'analyses')).toEqual(['#y', '#z']);
});

it('leaves what a later release wrote untouched, and merges it after an update', async () => {
  const [old, updated] = await devices();
  const later = [
    { ...formatOf('analyses'), version: 3, upgrades: { 2: (value) => value } },
    { name: 'notes', version: 1, merge() {} },
  ];
  await edit(old, 'analyses', 'x', '#0');
  await old.sync();
  updated.reload(later);
  await updated.sync();
  await updated.put('analyses', 'x', EDITS.analyses('#later'), { version: 3 });
  await updated.put('notes', 'y', ['#note'], { version: 1 });
  await updated.sync();
  const send = (cursor, ...changes) => exchange(database, { user: old.user.id, cursor, changes });
  const data = JSON.stringify({ format: 2, version: 1, updated: 1, value: [] });
  await send((await send(null)).cursor, { collection: 'card-log', id: 'z', clock: { d: 1 }, base: 0, data });
  const { records } = await send(null);

  await edit(old, 'analyses', 'x', '#1');
  expect(await old.sync()).toEqual(Array(3).fill('unreadable'));
  expect((await send(null)).records).toEqual(records);
  expect(workIn(await contents(old))).toEqual(['#0', '#1']);

  old.reload(later);
  await old.sync();
  expect([await versions(old, 'analyses'), await old.all('notes')]).toEqual([['#0#1', '#later'], { y: ['#note'] }]);
});

describe('when another user signs in', () => {
  /** Ann leaves one analysis synced, one unsent and one deleted unsent. */
  async function afterAnn() {
    const [shared, anns] = await devices();
    for (const id of ['sent', 'deleted']) await edit(shared, 'analyses', id, `#${id}`);
    await shared.sync();
    await edit(shared, 'analyses', 'unsent', '#unsent');
    await shared.put('analyses', 'deleted');
    const bobs = await Device.open(database, await newUser(database, 'Bob'));
    await edit(bobs, 'analyses', 'sent', '#bob');
    await bobs.sync();
    shared.user = bobs.user;
    return { shared, anns, bobs };
  }

  it.each([
    ['apart', ['#bob']],
    ['add', ['#bob', '#sent', '#unsent']],
  ])(
    'nothing is synced until they choose, and after "%s" the first gets her unsent work back',
    async (choice, expected) => {
      const { shared, anns, bobs } = await afterAnn();
      await expect(shared.sync()).rejects.toThrow("someone else's");
      await shared.tabs[0].claim(bobs.user, choice);
      await settle(shared, bobs);
      expect(await versions(bobs, 'analyses')).toEqual(expected);

      shared.user = anns.user;
      await shared.tabs[0].claim(anns.user, 'apart');
      await settle(shared, anns);
      expect(await versions(anns, 'analyses')).toEqual(['#sent', '#unsent']);
      expect((await shared.tabs[0].state()).others).toEqual([bobs.user]);
    },
  );

  it('what was put aside can be added later', async () => {
    const { shared, anns, bobs } = await afterAnn();
    await shared.tabs[0].claim(bobs.user, 'apart');
    await shared.tabs[0].adopt(anns.user.id);
    await settle(shared, bobs);
    expect(await versions(bobs, 'analyses')).toEqual(['#bob', '#sent', '#unsent']);
    expect((await shared.tabs[0].state()).others).toEqual([]);
  });

  it("a guest who is merged into the account brings everything, from the guest's other devices too", async () => {
    const { shared, anns, bobs } = await afterAnn();
    for (const device of [anns, bobs]) {
      await edit(device, 'games', 'both', `#${device.user.name}`);
      await device.sync();
    }
    await database.write((transaction) => mergeSyncedRecords(transaction, anns.user.id, bobs.user.id));
    await settle(shared, bobs);
    expect(await versions(bobs, 'analyses')).toEqual(['#bob', '#sent', '#unsent']);
    expect(await versions(bobs, 'games')).toEqual(['#Ann', '#Bob']);
    expect((await shared.tabs[0].state()).usage.records).toBe(5);
  });
});
