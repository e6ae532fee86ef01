/** Steps on the Words and Settings pages that several browser tests take. */
import { eventually } from './browser.ts';

export const fileOf = (name, content) => ({ name, mimeType: 'text/plain', buffer: Buffer.from(content) });

/** The words in view, in order, without their hooks. */
export const shownWords = (page) => page.locator('.result .word-text').allTextContents();

export async function expectWords(page, letters, words) {
  await page.getByRole('textbox', { name: 'Letters' }).fill(letters);
  await eventually(() => shownWords(page)).toEqual(words);
}

/** Opens the import dialog and gives it a file. */
export async function offerList(page, file) {
  await page.getByRole('button', { name: 'Import your own list' }).click();
  await page.getByLabel('File').setInputFiles(file);
}

export async function importList(page, name, content) {
  await offerList(page, fileOf(`${name}.txt`, content));
  await page.getByRole('button', { name: 'Use this list' }).click();
  await page.getByText(`${name} is ready to use.`).waitFor();
}

/** Presses a button that asks for a file, and gives it one. */
export async function chooseFile(page, name, file) {
  const [chooser] = await Promise.all([page.waitForEvent('filechooser'), page.getByRole('button', { name }).click()]);
  await chooser.setFiles(file);
}

/** Presses a button that saves a file, and gives the file's name and bytes. */
export async function downloadFrom(page, name) {
  const [download] = await Promise.all([page.waitForEvent('download'), page.getByRole('button', { name }).click()]);
  const chunks = await (await download.createReadStream()).toArray();
  return fileOf(download.suggestedFilename(), Buffer.concat(chunks));
}
