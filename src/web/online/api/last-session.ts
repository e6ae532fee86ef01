/** What the server last said of itself and of this browser. Every page loads this file, and no other of online play. */
import type { ServerInfo } from '../../../online/accounts.ts';
import { appUrl } from '../../lib/base-url.ts';
import { observable } from '../../lib/observable.ts';
import { records } from '../../storage/storage.ts';

const KEY = `rackful.session ${appUrl('')}`;
const VERSION = 1;

function stored(): ServerInfo | undefined {
  try {
    const saved = JSON.parse(localStorage.getItem(KEY) ?? 'null') as { version: number; server: ServerInfo } | null;
    return saved?.version === VERSION ? saved.server : undefined;
  } catch {
    return undefined;
  }
}

/** Its `user` is whoever is signed in, known at once and offline too. */
export const lastSession = observable(stored());

export const currentUserId = (): string | undefined => lastSession.get()?.user?.id;

addEventListener('storage', ({ key }) => {
  if (key === KEY) lastSession.set(stored());
});

export function rememberSession(server: ServerInfo): void {
  lastSession.set(server);
  try {
    localStorage.setItem(KEY, JSON.stringify({ version: VERSION, server }));
  } catch {
    // It still holds until the tab closes.
  }
}

/** A game server marks the page that it sends. A copy kept for offline use has no mark, but may have shown games. */
async function mayHaveSession(): Promise<boolean> {
  if (document.querySelector('meta[name="rackful-online"]')) return true;
  return lastSession.get() === undefined && (await records.count('bag-sightings')) > 0;
}

/** Finds a user who has a cookie and no stored session. A static host is asked nothing. */
export async function discoverSession(): Promise<void> {
  const before = lastSession.get();
  if (before?.user || !navigator.onLine || !(await mayHaveSession())) return;
  try {
    const response = await fetch(appUrl('api/server'));
    const server = response.ok && ((await response.json()) as ServerInfo);
    if (server && lastSession.get() === before) rememberSession(server);
  } catch {
    // The next visit asks again.
  }
}
