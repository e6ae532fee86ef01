import { expect, it } from 'vitest';
import { button, CUT_OFF, describeOnline, expectAccessible, guest, openAs, shown } from '../support/browser-online.ts';
import { eventually } from '../support/browser.ts';

const GCG = '#player1 a Ann\n#player2 b Bob\n>a: ACEINST 8G CAT +10 10\n#note Private';
const scores = (page) => page.locator('.broadcast-seats strong').allTextContents();
const field = (page, name) => page.getByRole('textbox', { name, exact: true });

async function play(page, move) {
  await field(page, 'Move').fill(move);
  await page.keyboard.press('Enter');
}

describeOnline('a broadcast', (app) => {
  it('sends the main line through a bad network and a reload, to a watcher and an overlay', async () => {
    const host = await guest(app, 'Host');
    const page = await openAs(app, host, `/analyse?at=9#${new URLSearchParams({ gcg: GCG })}`, {
      expectedErrors: [CUT_OFF],
    });
    await button(page, 'Save, share').click();
    await page.getByRole('link', { name: 'Broadcast live' }).click();
    await field(page, 'Title').fill('The final');
    await button(page, 'Start the broadcast').click();
    await button(page, 'Link, delay').click();
    const { pathname } = new URL(await field(page, 'Link to watch').inputValue());
    await button(page, 'Close').click();
    const watcher = await app.open(pathname, { device: 'phone', viewport: { width: 360, height: 640 } });
    await eventually(() => scores(watcher)).toEqual(['10', '0']);

    await page.route('**/api/broadcasts/*/game', (route) => route.abort());
    await play(page, 'J5 DOGs');
    await shown(page, 'No connection.');
    await page.unrouteAll();
    await page.reload();
    await eventually(() => scores(watcher)).toEqual(['10', '12']);
    await button(page, 'Go to the start').click();
    await play(page, '8G SET');
    await shown(page, 'This is a variation');
    await page.getByText('Live', { exact: true }).waitFor();
    const { game } = await host.call('getBroadcast', { id: pathname.split('/').at(-1) });
    expect(game.events.map(({ score, notes }) => [score, notes])).toEqual([
      [10, undefined],
      [12, undefined],
    ]);

    await button(watcher, 'Go to the start').click();
    await watcher.getByRole('radio', { name: 'Best plays' }).check();
    await shown(watcher, /CINEAST|ACETINS/);
    await expectAccessible(watcher);
    await button(watcher, 'Back to live').click();
    await eventually(() => scores(watcher)).toEqual(['10', '12']);

    await watcher.goto(`${pathname}/overlay?show=scores`);
    await eventually(() => scores(watcher)).toEqual(['10', '12']);
    expect(await watcher.locator('.board:visible, .frame-header:visible').count()).toBe(0);
    expect(await watcher.evaluate(() => getComputedStyle(document.documentElement).backgroundColor)).toMatch(/, 0\)/);
    await button(page, 'Undo').click();
    await button(page, 'Go to the end').click();
    await play(page, '5J DO');
    await eventually(() => scores(watcher)).toEqual(['16', '12']);
    await button(page, 'Undo').click();
    await eventually(() => scores(watcher)).toEqual(['10', '12']);
    await button(page, 'Stop').click();
    await shown(page, 'Broadcast stopped');

    await page.goto('/broadcast/new');
    await field(page, 'Title').fill('Third place');
    await page.getByLabel('Delay').selectOption('5 minutes');
    await field(page, 'Who plays first').fill('Cy');
    await button(page, 'Start the broadcast').click();
    await shown(page, 'Live · Delayed by 5 minutes');
    await shown(page.locator('.players'), 'Cy');
  });
});
