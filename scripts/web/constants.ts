import { packageVersion } from '../../src/node/files.ts';
import { listLexicons } from '../../src/node/lexicon/store.ts';
import { offerOf } from '../../src/server/lexicons/offers.ts';

/** The global constants that the page declares, for Vite's `define`. */
export function buildConstants(): Record<string, string> {
  const builtIn = listLexicons().flatMap((list) => (list.builtIn ? offerOf(list) : []));
  return { BUILT_IN_OFFERS: JSON.stringify(builtIn), APP_VERSION: JSON.stringify(packageVersion()) };
}
