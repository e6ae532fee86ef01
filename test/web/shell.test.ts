import { expect, it } from 'vitest';
import { axeViolations, describeBrowser } from '../support/browser.ts';

describeBrowser('the shell', (app) => {
  it("says in the browser's language that an address is unknown", async () => {
    const page = await app.open('/no/such/page', { locale: 'de-DE' });
    await page.getByRole('heading', { name: 'Seite nicht gefunden' }).waitFor();
    expect(await page.getAttribute('html', 'lang')).toBe('de');
    expect(await axeViolations(page)).toEqual([]);
  });
});
