import { lazy, type ReactNode, Suspense, useEffect } from 'react';
import { whenIdle } from '../lib/idle.ts';
import { useObservable } from '../lib/observable.ts';
import { discoverSession, lastSession } from '../online/api/last-session.ts';
import { PAGES } from './features.ts';

/** The pages between which a player moves while a connection comes and goes. */
const PLAYERS_PAGES = ['', 'online', 'game/:id'];

// Every page works without it, so a failed download waits for the next visit.
const OnlineBackground = lazy<(props: { user: string }) => ReactNode>(() =>
  import('../online/background.tsx').catch(() => ({ default: () => null })),
);

/** With no service worker, as on plain HTTP, a page opens offline only if it has been loaded. */
async function loadPlayersPages(): Promise<void> {
  await whenIdle();
  if (isSecureContext || !navigator.onLine) return;
  await Promise.allSettled(PAGES.filter(({ path }) => PLAYERS_PAGES.includes(path)).map(({ load }) => load()));
}

/** Loads the work that goes on behind every page, once someone is known to be signed in. */
export function SignedIn(): ReactNode {
  const user = useObservable(lastSession)?.user?.id;
  useEffect(() => void (user === undefined ? discoverSession() : loadPlayersPages()), [user]);
  return <Suspense>{user !== undefined && <OnlineBackground key={user} user={user} />}</Suspense>;
}
