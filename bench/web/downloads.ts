/** Bytes that a new visitor fetches, counted between the browser and the server so that the Worker's count too. */
import { once } from 'node:events';
import { createServer, request as forward } from 'node:http';
import type { AddressInfo } from 'node:net';
import type { Browser, Page } from 'playwright-core';
import { untilFirstPlay } from '../../test/support/browser-game.ts';
import { DEVICES, PLAIN_HOST } from '../../test/support/browser-launch.ts';

interface Tally {
  script: number;
  all: number;
}

/** Each visit ends when its page is ready for use. */
const VISITS: Readonly<Record<string, (page: Page) => Promise<unknown>>> = {
  '/': (page) => page.locator('h1').waitFor(),
  '/play': (page) => page.getByRole('button', { name: 'Play the computer' }).waitFor(),
  '/words': (page) => page.getByRole('textbox', { name: 'Letters' }).waitFor(),
  '/analyse': (page) => page.getByRole('grid').waitFor(),
};

const kB = (bytes: number): number => Math.round(bytes / 1000);

export async function measureDownloads(browser: Browser, url: string): Promise<object> {
  let tally: Tally = { script: 0, all: 0 };
  const counter = createServer((request, response) => {
    const counted = tally;
    const onward = forward(url + request.url, { headers: request.headers }, (answer) => {
      answer.on('data', ({ length }: Buffer) => {
        counted.all += length;
        if (answer.headers['content-type']?.includes('javascript')) counted.script += length;
      });
      answer.pipe(response.writeHead(answer.statusCode!, answer.headers));
    });
    onward.end();
  });
  await once(counter.listen(0, '127.0.0.1'), 'listening');
  const { port } = counter.address() as AddressInfo;

  const rows: Record<string, Record<string, number>> = {};
  // A browser accepts brotli only from an origin that it trusts.
  for (const [encoding, host] of Object.entries({ brotli: '127.0.0.1', gzip: PLAIN_HOST })) {
    const note = (name: string, bytes: number): void => void ((rows[name] ??= {})[`kB ${encoding}`] = kB(bytes));
    for (const [path, ready] of Object.entries(VISITS)) {
      const page = await browser.newPage({ ...DEVICES.phone, locale: 'en-GB' });
      tally = { script: 0, all: 0 };
      await page.goto(`http://${host}:${port}${path}`, { waitUntil: 'commit' });
      await ready(page);
      note(`script before the first screen of ${path}`, tally.script);
      if (path === '/') {
        await page.getByRole('navigation').getByRole('link', { name: 'Play' }).click();
        await untilFirstPlay(page);
        note('everything from / to the first play', tally.all);
      }
      await page.close();
    }
  }
  counter.close().closeAllConnections();
  return rows;
}
