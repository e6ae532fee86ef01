/** Shows what the server pushes, and opens the game when it is tapped. */
import type { PushMessage } from '../../online/accounts.ts';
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

self.addEventListener('push', (event) => {
  if (!event.data) return;
  const { game, title, body } = event.data.json() as PushMessage;
  // A game has one notification at a time, and a newer one still makes a sound.
  const options = { body, tag: game, renotify: true, icon: `${self.registration.scope}icon-192.png` };
  event.waitUntil(self.registration.showNotification(title, options));
});

self.addEventListener('notificationclick', (event) => {
  event.notification.close();
  event.waitUntil(openGame(event.notification.tag));
});
