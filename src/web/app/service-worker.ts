/**
 * Keeps one whole release, so that the app works offline. A new release waits until every tab has closed, or until the
 * only one asks for it. A feature that needs to listen here too adds a `FOLDER/NAME.sw.ts`.
 */
import { matchPrecache, precacheAndRoute } from 'workbox-precaching';
import { registerRoute } from 'workbox-routing';
import { CacheFirst, NetworkFirst } from 'workbox-strategies';
import { OFFERS_PATH } from '../../formats/lexicon/offer.ts';

import.meta.glob('../*/*.sw.ts', { eager: true });

/** Filled in by the build: every file of the release, and the first part of every page's path. */
declare const RELEASE_FILES: { url: string; revision: string | null }[];
declare const PAGE_FOLDERS: readonly string[];

/** The little that is used of a service worker's globals, whose own types cannot be loaded beside the page's. */
declare const self: {
  readonly registration: ServiceWorkerRegistration;
  readonly clients: { claim(): Promise<void>; matchAll(options: object): Promise<{ url: string }[]> };
  skipWaiting(): Promise<void>;
  addEventListener(type: string, listener: (event: MessageEvent & { waitUntil(work: unknown): void }) => void): void;
};

const ROOT = self.registration.scope;
const LISTS_CACHE = `rackful-lists-${ROOT}`;

const pathOf = (url: URL): string => url.pathname.slice(new URL(ROOT).pathname.length);

// Any other address is left to the network: it may be the API, or another site under the same folder.
registerRoute(
  ({ request, url }) => request.mode === 'navigate' && PAGE_FOLDERS.includes(pathOf(url).split('/')[0]),
  async ({ request }) => {
    const page = await matchPrecache('index.html');
    if (!page) return fetch(request);
    const headers = new Headers(page.headers);
    for (const name of ['content-length', 'content-encoding']) headers.delete(name);
    return new Response(
      (await page.text()).replace(/<base [^>]*>/, () => `<base href="${ROOT}" />`),
      { headers },
    );
  },
);

precacheAndRoute(RELEASE_FILES);

registerRoute(
  ({ url }) => url.href === ROOT + OFFERS_PATH,
  new NetworkFirst({ cacheName: LISTS_CACHE, networkTimeoutSeconds: 3 }),
);
registerRoute(({ url }) => url.href.startsWith(`${ROOT}lexicons/`), new CacheFirst({ cacheName: LISTS_CACHE }));

/** Installed lists are no part of a release. This fetches those that are on offer now, and drops the others. */
async function keepInstalledLists(): Promise<void> {
  const cache = await caches.open(LISTS_CACHE);
  await cache.add(ROOT + OFFERS_PATH);
  const offers = (await (await cache.match(ROOT + OFFERS_PATH))!.json()) as { path: string }[];
  const wanted = [OFFERS_PATH, ...offers.map(({ path }) => path)].map((path) => ROOT + path);
  for (const request of await cache.keys()) if (!wanted.includes(request.url)) await cache.delete(request);
  for (const url of wanted) if (!(await cache.match(url))) await cache.add(url);
}

/** Another tab may be in mid-game, and would lose the files of its release. */
async function takeOverIfAlone(reply: MessagePort): Promise<void> {
  const tabs = await self.clients.matchAll({ type: 'window', includeUncontrolled: true });
  const alone = tabs.filter(({ url }) => url.startsWith(ROOT)).length <= 1;
  reply.postMessage(alone);
  if (alone) await self.skipWaiting();
}

const keepListsIfOnline = (): Promise<void> => keepInstalledLists().catch(() => undefined);

self.addEventListener('install', (event) => event.waitUntil(keepListsIfOnline()));
self.addEventListener('activate', (event) => event.waitUntil(self.clients.claim()));
self.addEventListener('message', (event) => {
  if (event.data === 'take-over') event.waitUntil(takeOverIfAlone(event.ports[0]));
  if (event.data === 'keep-lists') event.waitUntil(keepListsIfOnline());
});
