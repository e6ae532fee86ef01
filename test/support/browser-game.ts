import type { Page } from 'playwright-core';

/** From the Play page, starts a game with the default settings and passes until the computer has made a play. */
export async function untilFirstPlay(page: Page): Promise<void> {
  await page.getByRole('button', { name: 'Play the computer' }).click();
  const played = page.getByRole('gridcell', { name: 'last play' }).first();
  const pass = page.getByRole('button', { name: 'Pass', exact: true, disabled: false });
  await pass.waitFor();
  while (!(await played.isVisible())) {
    await pass.click();
    await page.getByRole('dialog').getByRole('button', { name: 'Pass' }).click();
    await page.getByRole('dialog').waitFor({ state: 'hidden' });
    await pass.waitFor();
  }
}
