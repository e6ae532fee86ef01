/** Shows what the server pushes, which comes worded in the reader's language, and opens the game when it is tapped. */
import type { PushMessage } from '../../online/accounts.ts';
import type { GameList } from '../../online/games.ts';
import { setAppBadge } from '../lib/app-badge.ts';
import { countWaiting } from './game-group.ts';
import { gamePath } from './paths.ts';

interface PushOrClick {
  readonly data: { json(): unknown } | null;
  readonly notification: Notification;
  waitUntil(work: Promise<unknown>): void;
}

declare const self: {
  readonly registration: ServiceWorkerRegistration;
  readonly clients: {
    matchAll(options: object): Promise<{ url: string; focus(): Promise<unknown> }[]>;
    openWindow(url: string): Promise<unknown>;
  };
  addEventListener(type: 'push' | 'notificationclick', listener: (event: PushOrClick) => void): void;
};

async function openGame(id: string): Promise<unknown> {
  const address = self.registration.scope + gamePath(id).slice(1);
  const tabs = await self.clients.matchAll({ type: 'window', includeUncontrolled: true });
  return tabs.find(({ url }) => url.split(/[?#]/)[0] === address)?.focus() ?? self.clients.openWindow(address);
}

const COUNT_TIMEOUT_MS = 8000;

/** A push tells of one game, so the count of them all is asked for. With no answer the badge stays as it was. */
async function updateBadge(): Promise<void> {
  const response = await fetch(`${self.registration.scope}api/games`, {
    signal: AbortSignal.timeout(COUNT_TIMEOUT_MS),
  });
  if (response.ok) await setAppBadge(countWaiting(((await response.json()) as GameList).games));
}

self.addEventListener('push', (event) => {
  if (!event.data) return;
  const { game, title, body } = event.data.json() as PushMessage;
  // A game has one notification at a time, and a newer one still makes a sound.
  const options = { body, tag: game, renotify: true, icon: `${self.registration.scope}icon-192.png` };
  event.waitUntil(Promise.allSettled([self.registration.showNotification(title, options), updateBadge()]));
});

self.addEventListener('notificationclick', (event) => {
  event.notification.close();
  event.waitUntil(openGame(event.notification.tag));
});
