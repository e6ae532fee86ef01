import { lazy, type ReactNode, Suspense } from 'react';
import { loadTexts } from '../i18n/i18n.ts';
import { useObservable } from '../lib/observable.ts';
import { lastSession } from '../online/api/last-session.ts';
import { useDeviceItems } from './use-device-items.ts';
import { Welcome } from './welcome.tsx';
import { YourGames } from './your-games.tsx';
import './home.css';

const loadOnlineGames = async (): Promise<typeof import('./with-online-games.tsx')> =>
  (await Promise.all([import('./with-online-games.tsx'), loadTexts('online')]))[0];

const WithOnlineGames = lazy(loadOnlineGames);

// Along with the page, so that it opens whole even if the connection has gone by then.
if (lastSession.get()?.user) loadOnlineGames().catch(() => undefined);

export default function HomePage(): ReactNode {
  const server = useObservable(lastSession);
  const { used, loading, items } = useDeviceItems();
  if (server?.user) {
    return (
      <Suspense fallback={<YourGames items={[]} loading />}>
        <WithOnlineGames key={server.user.id} items={items} loading={loading} pushKey={server.pushKey} />
      </Suspense>
    );
  }
  if (used === undefined) return null;
  return used ? <YourGames items={items} loading={loading} /> : <Welcome />;
}
