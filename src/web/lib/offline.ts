/** The page's side of the service worker: offline use, updates and installing. */
import { appUrl } from './base-url.ts';
import { observable } from './observable.ts';
import { whenIdle } from './idle.ts';

/** Browsers allow a service worker only on HTTPS and on localhost, and may refuse one there too. */
export const offlineState = observable<'unavailable' | 'preparing' | 'ready'>('unavailable');

/** A new release that has been fetched and is waiting. */
export const waitingRelease = observable<ServiceWorker | undefined>(undefined);

/** Shows the browser's own offer to install the app, while it has one to make. */
export const installOffer = observable<(() => void) | undefined>(undefined);

const TAKEOVER_TIMEOUT_MS = 3000;

async function register(workers: ServiceWorkerContainer): Promise<void> {
  offlineState.set(workers.controller ? 'ready' : 'preparing');
  await whenIdle();
  const registration = await workers.register(appUrl('service-worker.js'), { updateViaCache: 'none' });
  const updateState = (): void => {
    const { active, waiting, installing } = registration;
    waitingRelease.set((active && waiting) ?? undefined);
    offlineState.set(active ? 'ready' : (installing ?? waiting) ? 'preparing' : 'unavailable');
    installing?.addEventListener('statechange', updateState);
  };
  registration.addEventListener('updatefound', updateState);
  updateState();
  registration.active?.postMessage('keep-lists');

  // An installed app may stay open for weeks.
  document.addEventListener('visibilitychange', () => {
    if (!document.hidden) registration.update().catch(() => undefined);
  });
}

export async function prepareForOffline(): Promise<void> {
  addEventListener('beforeinstallprompt', (event) => {
    // The browser's banner could rise over a game, so the offer waits in Settings.
    event.preventDefault();
    installOffer.set(() => {
      installOffer.set(undefined);
      void (event as Event & { prompt(): Promise<unknown> }).prompt();
    });
  });
  try {
    await register(navigator.serviceWorker);
  } catch {
    if (offlineState.get() === 'ready') return;
    offlineState.set('unavailable');
    addEventListener('online', () => void prepareForOffline(), { once: true });
  }
}

/** Reloads into the new release. If another tab is open, it returns false and does nothing. */
export function applyUpdate(release: ServiceWorker): Promise<boolean> {
  const { port1, port2 } = new MessageChannel();
  release.postMessage('take-over', [port2]);
  return new Promise((resolve) => {
    port1.onmessage = ({ data: alone }: MessageEvent<boolean>) => {
      resolve(alone);
      if (!alone) return;
      const reloadOnceActive = (): void => {
        if (release.state === 'activated') location.reload();
      };
      release.addEventListener('statechange', reloadOnceActive);
      reloadOnceActive();
      // A browser may hold a release back for minutes, and a reload must not come when a game may have begun.
      setTimeout(() => location.reload(), TAKEOVER_TIMEOUT_MS);
    };
  });
}
