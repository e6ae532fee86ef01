import { afterEach, expect, it, vi } from 'vitest';
import { InputError } from '../rules/errors.ts';
import { firstFreeWorker } from './pool.ts';
import { serveJobs, threadPool } from './threads.ts';

afterEach(() => vi.useRealTimers());

/** A pool whose threads are played by this one, with every message cloned. */
function fakePool(size, options = {}) {
  const threads = [];
  const held = [];
  const makeJobs = (setup) => ({
    echo: (job) => ({ setup, ...job }),
    hold: (job) => new Promise((resolve) => held.push(() => resolve(job))),
    refuse: () => Promise.reject(new InputError('bad-cgp', 'no board', { place: 'line 1' })),
    crash: () => Promise.reject(new RangeError('a bug')),
  });
  const start = (onResponse, fail) => {
    const serve = serveJobs(makeJobs, (response) => onResponse(structuredClone(response)));
    const send = vi.fn((request) => serve(structuredClone(request)));
    threads.push({ send, fail, terminate: vi.fn() });
    return threads.at(-1);
  };
  return { threads, held, ...threadPool(size, start, options) };
}

it('sends a network to a thread once, and again to the thread that replaces it', async () => {
  const { pool, threads } = fakePool(1, { setup: 'words' });
  const [first, second] = [{ weights: [1] }, { weights: [2] }];
  for (const network of [first, first, undefined, first, second, second]) {
    expect(await pool[0].echo({ network })).toEqual({ setup: 'words', network });
  }
  expect(threads[0].send.mock.calls.flatMap(([{ job }]) => job?.network ?? [])).toEqual([first, second]);
  threads[0].fail(new Error('gone'));
  expect(await pool[0].echo({ network: second })).toEqual({ setup: 'words', network: second });
});

it('keeps the class, code and details of an input error, and the message of any other', async () => {
  const [worker] = fakePool(1).pool;
  const refusal = await worker.refuse().catch((error) => error);
  expect(refusal).toBeInstanceOf(InputError);
  expect(refusal).toMatchObject({ code: 'bad-cgp', message: 'no board', details: { place: 'line 1' } });
  await expect(worker.crash()).rejects.toMatchObject({ name: 'RangeError', message: 'a bug' });
});

it('stops a thread that is late or idle, and starts another for the next job', async () => {
  vi.useFakeTimers();
  const { pool, threads } = fakePool(1, { timeoutMs: 100, idleMs: 1000 });
  const late = pool[0].hold().catch((error) => error.message);
  await vi.advanceTimersByTimeAsync(100);
  expect(await late).toMatch(/timed out/);
  await pool[0].echo();
  threads[0].fail(new Error('its exit, reported late'));
  await vi.advanceTimersByTimeAsync(999);
  expect(threads.map(({ terminate }) => terminate.mock.calls.length)).toEqual([1, 0]);
  await vi.advanceTimersByTimeAsync(1);
  expect(threads[1].terminate).toHaveBeenCalledOnce();
});

it('gives jobs to free workers in order, and starts no more threads than it needs', async () => {
  const { pool, threads, held, close } = fakePool(2);
  const worker = firstFreeWorker(pool);
  await worker.echo();
  await worker.echo();
  expect(threads).toHaveLength(1);
  const results = Promise.allSettled([1, 2, 3, 4, 5].map((turn) => worker.hold({ turn })));
  held[1]();
  await vi.waitUntil(() => held.length === 3);
  held[2]();
  await vi.waitUntil(() => held.length === 4);
  await close();
  const closed = 'the worker pool is closed';
  expect((await results).map(({ value, reason }) => value?.turn ?? reason.message)).toEqual([
    closed,
    2,
    3,
    closed,
    closed,
  ]);
  expect(threads).toHaveLength(2);
});
