import { printable } from '../../rules/errors.ts';
import { installedOffers } from '../../server/lexicons/offers.ts';
import { exportApp } from '../../server/web-app.ts';
import { notice, print } from '../output.ts';

export interface ExportOptions {
  readonly lists: boolean;
}

export async function exportSite(folder: string, { lists }: ExportOptions): Promise<void> {
  const offers = lists ? installedOffers((name, error) => notice(`${name} is left out: ${error.message}`)) : [];
  await exportApp(folder, offers);
  print(`The app is in ${printable(folder)}. Any static host can serve it, from any folder.`);
  if (offers.length === 0) return;
  const names = offers.map(({ name }) => name).join(', ');
  notice(
    `It includes your lists (${names}). Publish them only if their licences allow it; --no-lists leaves them out.`,
  );
}
