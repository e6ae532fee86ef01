/** What online play does behind every page, for someone with an account. */
import { useQuery } from '@tanstack/react-query';
import { type ReactNode, useEffect } from 'react';
import type { ServerInfo } from '../../online/accounts.ts';
import { setAppBadge } from '../lib/app-badge.ts';
import { waitingCount } from '../lib/waiting-count.ts';
import { useCurrentGames } from './api/current-games.ts';
import { fetchAhead, keepList, pruneLastSeen } from './api/last-seen.ts';
import { currentUserId } from './api/last-session.ts';
import { syncPush } from './api/push.ts';
import { queries } from './api/queries.ts';
import { useSessionInBackground } from './api/session.ts';
import { useConnection } from './api/use-connection.ts';
import { StartAlerts } from './game/start-alerts.tsx';
import { countWaiting } from './game-group.ts';
import { OwnerQuestion } from './sync/owner-question.tsx';
import { startSync } from './sync/runner.ts';
import { useRefusalToasts } from './use-refusal-toasts.ts';

/** Time for the page to load what it needs, and for an open game to store itself. */
const FETCH_AHEAD_DELAY_MS = 1500;

function showCount(count: number): void {
  waitingCount.set(count);
  void setAppBadge(count);
}

function Connected({ user, server: { pushKey } }: { user: string; server: ServerInfo }): ReactNode {
  useConnection(user, true);
  useEffect(() => void syncPush(pushKey), [pushKey]);
  const { data, dataUpdatedAt } = useQuery(queries.current());
  useEffect(() => {
    if (!data) return undefined;
    void keepList(user, 'current', data.games);
    // After a failure, the next list tries again.
    const timer = setTimeout(() => void fetchAhead(user, data.games).catch(() => undefined), FETCH_AHEAD_DELAY_MS);
    return () => clearTimeout(timer);
  }, [user, data, dataUpdatedAt]);
  return data && <StartAlerts games={data.games} />;
}

export default function OnlineBackground({ user }: { user: string }): ReactNode {
  const { server } = useSessionInBackground();
  const { games } = useCurrentGames();
  const count = games && countWaiting(games);
  useEffect(() => {
    if (count !== undefined) showCount(count);
  }, [count]);
  useEffect(() => {
    void pruneLastSeen(user);
    return () => {
      if (currentUserId() === user) return;
      showCount(0);
      void pruneLastSeen(currentUserId());
    };
  }, [user]);
  useRefusalToasts(user);
  // If its code cannot be fetched, there is no server to sync with either.
  useEffect(() => void startSync().catch(() => undefined), [server]);
  return (
    <>
      {server?.user?.id === user && <Connected user={user} server={server} />}
      <OwnerQuestion />
    </>
  );
}
