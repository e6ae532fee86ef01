/** The lists that can be chosen: built in, installed where the app is served, and imported into this browser. */
import { queryOptions, useQuery } from '@tanstack/react-query';
import { type LexiconOffer, OFFERS_PATH } from '../../formats/lexicon/offer.ts';
import { InputError, quote } from '../../rules/errors.ts';
import { appUrl } from '../lib/base-url.ts';
import { preferences, usePreferences } from '../lib/preferences.ts';
import { queryClient } from '../lib/query.ts';
import { idOfName, importedLexicons, importedWords } from '../storage/collections.ts';
import { onChange } from '../storage/storage.ts';
import type { LexiconSource, PageApi } from './protocol.ts';

export interface LexiconEntry extends Omit<LexiconOffer, 'path'>, LexiconSource {
  readonly origin: 'built-in' | 'installed' | 'imported';
}

/** Filled in by the build. */
declare const BUILT_IN_OFFERS: readonly LexiconOffer[];

const OFFERS_TIMEOUT = 10_000;

function entriesOf(offers: readonly LexiconOffer[], origin: LexiconEntry['origin']): LexiconEntry[] {
  return offers.map((offer) => ({ ...offer, origin, key: offer.path }));
}

const BUILT_IN = entriesOf(BUILT_IN_OFFERS, 'built-in');

const named = (entries: readonly LexiconEntry[], name: string): LexiconEntry | undefined =>
  entries.find((entry) => idOfName(entry.name) === idOfName(name));

/** With no network, or on a host that has none to offer, there are simply no installed lists. */
async function fetchInstalled(): Promise<LexiconEntry[]> {
  try {
    const response = await fetch(appUrl(OFFERS_PATH), { signal: AbortSignal.timeout(OFFERS_TIMEOUT) });
    return entriesOf((await response.json()) as LexiconOffer[], 'installed');
  } catch {
    return [];
  }
}

const KEEP = { staleTime: Infinity, gcTime: Infinity };
const installedQuery = queryOptions({ queryKey: ['installed-lexicons'], queryFn: fetchInstalled, ...KEEP });
const catalogQuery = queryOptions({ queryKey: ['lexicons'], queryFn: loadCatalog, ...KEEP });

async function loadCatalog(): Promise<readonly LexiconEntry[]> {
  const [installed, saved] = await Promise.all([queryClient.fetchQuery(installedQuery), importedLexicons.list()]);
  const own = saved.map(({ value, revision }): LexiconEntry => {
    return { ...value, origin: 'imported', unofficial: false, key: revision };
  });
  // Games begun with the user's list keep it, even if the site later offers one of the same name.
  return [...BUILT_IN, ...installed.filter(({ name }) => !named(own, name)), ...own];
}

/** Reads the imported lists again. It cancels no load in progress, for which the Worker may be waiting. */
export async function refreshLexicons(): Promise<readonly LexiconEntry[]> {
  const catalog = await loadCatalog();
  queryClient.setQueryData(catalogQuery.queryKey, catalog);
  return catalog;
}

onChange(({ collection }) => {
  if (collection === importedLexicons.format.name) void refreshLexicons();
});

/** Every list, or nothing until they are known. */
export function useLexicons(): readonly LexiconEntry[] | undefined {
  return useQuery(catalogQuery).data;
}

/** The preferred list, or English if that has gone. */
export function useCurrentLexicon(): LexiconEntry | undefined {
  const all = useLexicons();
  return named(all ?? BUILT_IN, usePreferences().lexicon) ?? all?.[0];
}

/** The same, outside a component. */
export async function currentLexicon(): Promise<LexiconEntry> {
  const all = await queryClient.fetchQuery(catalogQuery);
  return named(all, preferences.get().lexicon) ?? all[0];
}

function missingList(name: string): InputError {
  const message = `the word list ${quote(name)} is not available here: import it in Settings`;
  return new InputError('missing-list', message, { name });
}

export const pageApi: PageApi = {
  async locate(name) {
    let entry = named(BUILT_IN, name) ?? named(await queryClient.fetchQuery(catalogQuery), name);
    if (!entry) {
      // It may have been installed since the page opened.
      await queryClient.invalidateQueries(installedQuery);
      entry = named(await refreshLexicons(), name);
    }
    if (!entry) throw missingList(name);
    return { key: entry.key, path: entry.path };
  },

  async importedBytes(name) {
    const saved = await importedWords.get(idOfName(name));
    if (!saved) throw missingList(name);
    return saved.value;
  },
};
