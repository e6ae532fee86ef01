/** What the server offers, and who this browser is to it. The token itself is in a cookie that no script can read. */
import { queryOptions, useQuery } from '@tanstack/react-query';
import { useState } from 'react';
import type { ServerInfo, User } from '../../../online/accounts.ts';
import { InputError } from '../../../rules/errors.ts';
import { useObservable } from '../../lib/observable.ts';
import { queryClient, reloadQueries } from '../../lib/query.ts';
import { useDelay } from '../../ui/hooks.ts';
import { call, codeOf, retryDelay } from './http.ts';
import { pruneLastSeen } from './last-seen.ts';
import { currentUserId, lastSession, rememberSession } from './last-session.ts';

/** How long a page waits for the server before it shows what it last saw. */
export const PATIENCE_MS = 3000;
const LONGEST_WAIT_MS = 10 * 60_000;

export const isStaticHost = (error: unknown): boolean => ['no-server', 'not-found'].includes(codeOf(error));

/** Where someone has an account there has been a server, whatever now answers in its place. */
const shouldRetry = (error: unknown): boolean => error !== null && (!isStaticHost(error) || !!currentUserId());

/** It polls after a failure, and does not use `retry`, so that whoever awaits a refresh waits for one attempt only. */
const sessionQuery = queryOptions({
  queryKey: ['session'],
  queryFn: async () => {
    const server = await call('server');
    rememberSession(server);
    return server;
  },
  // Once known it is kept, so that a game stays on the screen while the network is away.
  gcTime: Infinity,
  refetchInterval: ({ state }) => shouldRetry(state.error) && retryDelay(state.errorUpdateCount),
  refetchOnReconnect: false,
  refetchOnWindowFocus: ({ state }) => shouldRetry(state.error),
});

interface Session {
  /** What it has said in this visit, or failing that what it last said to someone who was signed in. */
  readonly server?: ServerInfo;
  readonly answered: boolean;
  /** The latest failure, which stays through the next attempt so that the page does not flicker. */
  readonly error: unknown;
}

export function useSession(): Session {
  const { data, error, errorUpdateCount } = useQuery(sessionQuery);
  const [lastError, setLastError] = useState(error);
  if (error && error !== lastError) setLastError(error);
  const last = useObservable(lastSession);
  const away = useDelay(PATIENCE_MS) || errorUpdateCount > 0;
  return { server: data ?? (away && last?.user ? last : undefined), answered: data !== undefined, error: lastError };
}

/** For a page that does without a server: one that is away is asked more and more rarely. */
export function useSessionInBackground(): { server?: ServerInfo; failed: boolean } {
  const { data, errorUpdateCount } = useQuery({
    ...sessionQuery,
    refetchOnMount: false,
    refetchInterval: ({ state }) =>
      shouldRetry(state.error) && Math.min(1000 * 3 ** state.errorUpdateCount, LONGEST_WAIT_MS),
  });
  return { server: data, failed: errorUpdateCount > 0 };
}

export const refreshSession = (): Promise<void> => reloadQueries(sessionQuery.queryKey);

/** Asks again at once if the last attempt failed. */
export function resumeSession(): void {
  if (shouldRetry(queryClient.getQueryState(sessionQuery.queryKey)?.error ?? null)) void refreshSession();
}

// TanStack takes a page to have loaded online, and would miss this.
addEventListener('online', resumeSession);

// Another tab may sign in or out.
lastSession.subscribe(() => {
  const known = queryClient.getQueryData(sessionQuery.queryKey);
  if (known && known.user?.id !== currentUserId()) queryClient.setQueryData(sessionQuery.queryKey, lastSession.get());
});

/** Finishes signing out or deleting an account, even if the server then falls silent. */
export async function endSession(): Promise<void> {
  const server = lastSession.get();
  await queryClient.cancelQueries(sessionQuery);
  if (server) rememberSession({ ...server, user: null });
  await Promise.all([pruneLastSeen(undefined), refreshSession()]);
}

/** Finishes becoming a guest, signing in or pairing. */
export async function startSession(signingIn: Promise<User>): Promise<void> {
  const { id } = await signingIn;
  // Not through the query, which another refresh could cancel.
  const server = await call('server').catch((error: unknown) => {
    void refreshSession();
    throw error;
  });
  await queryClient.cancelQueries(sessionQuery);
  queryClient.setQueryData(sessionQuery.queryKey, server);
  rememberSession(server);
  if (server.user?.id !== id) throw new InputError('no-cookies', 'the browser did not keep the cookie');
}
