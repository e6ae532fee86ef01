/** The main thread's longest task while someone types, on a phone whose CPU is slowed four times. */
import type { Browser, Page } from 'playwright-core';
import { DEVICES } from '../../test/support/browser-launch.ts';

const SLOWDOWN = 4;
const KEY_DELAY = 150;
const RUNS = 3;

interface TraceEvent {
  readonly name: string;
  readonly pid: number;
  readonly tid: number;
  /** By the clock and in the thread's own CPU time, in microseconds. */
  readonly dur?: number;
  readonly tdur?: number;
  readonly args?: { readonly name?: string };
}

interface Scene {
  readonly path: string;
  /** Where the keys go. */
  readonly target: string;
  readonly keys: readonly string[];
}

const ERASE = Array.from({ length: 4 }, () => 'Backspace');

const MIDDLE_GAME = '15/9Q5/9U5/9E5/3MEANDERS4/9I3Z1/9D3E1/7AGATOID1/9S5/15/15/15/15/15/15+/';

const SCENES: Readonly<Record<string, Scene>> = {
  'a rack with two blanks': { path: '/words', target: '.words-letters', keys: [...'RETINAS??'.split(''), ...ERASE] },
  'twelve blanks': { path: '/words', target: '.words-letters', keys: [...'?'.repeat(12).split(''), ...ERASE] },
  'the whole list, in groups': {
    path: '/words?group=anagrams',
    target: '.words-options .tile-input',
    keys: [...'*E*S*'.split(''), ...ERASE],
  },
  'a rack on the analysis board': {
    path: `/analyse?cgp=${MIDDLE_GAME}`,
    target: '.entry-rack input',
    keys: [...'RETIN??'.split(''), ...ERASE],
  },
};

async function traceTasks(browser: Browser, page: Page, act: () => Promise<void>): Promise<TraceEvent[]> {
  await browser.startTracing(page, { categories: ['disabled-by-default-devtools.timeline'] });
  await act();
  const { traceEvents } = JSON.parse(String(await browser.stopTracing())) as { traceEvents: TraceEvent[] };
  const threads = traceEvents.filter(({ args }) => args?.name === 'CrRendererMain');
  const tasks = traceEvents.filter(
    ({ name, pid, tid }) => name === 'RunTask' && threads.some((thread) => thread.pid === pid && thread.tid === tid),
  );
  if (tasks.length === 0) throw new Error('the trace holds no task of the main thread');
  return tasks;
}

async function runScene(
  browser: Browser,
  url: string,
  { path, target, keys }: Scene,
  rate: number,
): Promise<TraceEvent[]> {
  const page = await browser.newPage({ ...DEVICES.phone, locale: 'en-GB' });
  await page.goto(url + path, { waitUntil: 'networkidle' });
  await page.locator(target).click();
  const session = await page.context().newCDPSession(page);
  await session.send('Emulation.setCPUThrottlingRate', { rate });
  const tasks = await traceTasks(browser, page, async () => {
    for (const key of keys) await page.keyboard.press(key, { delay: KEY_DELAY });
    // Polling the page would add tasks of the benchmark's own.
    await page.waitForTimeout(3000);
  });
  await page.locator('.result, .candidates').first().waitFor({ state: 'attached' });
  await page.close();
  return tasks;
}

/**
 * Chromium slows a thread by stalling it in proportion to the time that has passed, which on a machine with other work
 * means nothing. With `busy` the CPU is left alone, and each task's own CPU time is multiplied instead.
 */
export async function measureTasks(browser: Browser, url: string, busy: boolean): Promise<object> {
  const microseconds = ({ dur = 0, tdur = 0 }: TraceEvent): number => (busy ? tdur * SLOWDOWN : dur);
  const rows: Record<string, object> = {};
  for (const [name, scene] of Object.entries(SCENES)) {
    const longest: number[] = [];
    while (longest.length < RUNS) {
      const tasks = await runScene(browser, url, scene, busy ? 1 : SLOWDOWN);
      longest.push(Math.round(Math.max(...tasks.map(microseconds)) / 1000));
    }
    rows[name] = { 'longest task of each run, ms': longest.join(', ') };
  }
  return rows;
}
