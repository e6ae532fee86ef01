import { cpSync, existsSync, readdirSync, readFileSync, rmSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { type LexiconOffer, OFFERS_PATH } from '../formats/lexicon/offer.ts';
import { fileError, writeAtomically } from '../node/files.ts';
import { InputError, printable } from '../rules/errors.ts';
import { offeredBytes } from './lexicons/offers.ts';
import { webAppFolder } from './web-app.ts';

/** The lists of the export that is already in `folder`. A folder with anything else in it is refused. */
function earlierOffers(folder: string): LexiconOffer[] {
  // A dot file, such as .git for a host that publishes a branch, is no sign of another site.
  if (!existsSync(folder) || readdirSync(folder).every((entry) => entry.startsWith('.'))) return [];
  try {
    const offers = JSON.parse(readFileSync(join(folder, OFFERS_PATH), 'utf8')) as LexiconOffer[];
    return offers.filter(({ path }) => /^lexicons\/\w+\.words$/.test(path));
  } catch {
    const message = `${printable(folder)} holds files that are not a Rackful export: choose a new or empty folder`;
    throw new InputError('folder-not-empty', message, { path: folder });
  }
}

/**
 * Writes the app and these lists as files for any static host. An earlier export's scripts stay, for the pages that are
 * still open on them, but a list that is no longer offered goes.
 */
export async function exportApp(folder: string, offers: readonly LexiconOffer[]): Promise<void> {
  const app = webAppFolder();
  if (`${resolve(folder)}/`.startsWith(`${app}/`)) {
    throw new InputError('folder-not-empty', `${printable(folder)} is Rackful's own: choose a new or empty folder`);
  }
  try {
    const earlier = earlierOffers(folder);
    cpSync(app, folder, { recursive: true });
    for (const offer of offers) writeAtomically(join(folder, offer.path), await offeredBytes(offer));
    writeAtomically(join(folder, OFFERS_PATH), JSON.stringify(offers));
    for (const { path } of earlier) {
      if (!offers.some((offer) => offer.path === path)) rmSync(join(folder, path), { force: true });
    }
  } catch (error) {
    throw fileError(error, 'write', folder);
  }
}
