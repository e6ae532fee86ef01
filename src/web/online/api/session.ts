/** What the server offers, and who this browser is to it. The token itself is in a cookie that no script can read. */
import { queryOptions, useQuery } from '@tanstack/react-query';
import { useState } from 'react';
import type { ServerInfo, User } from '../../../online/accounts.ts';
import { InputError } from '../../../rules/errors.ts';
import { queryClient, reloadQueries } from '../../lib/query.ts';
import { call, codeOf, retryDelay } from './http.ts';
import { rememberSession } from './last-session.ts';

export const isStaticHost = (error: unknown): boolean => ['no-server', 'not-found'].includes(codeOf(error));

const shouldRetry = (error: unknown): boolean => error !== null && !isStaticHost(error);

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
  refetchOnReconnect: ({ state }) => shouldRetry(state.error),
  refetchOnWindowFocus: ({ state }) => shouldRetry(state.error),
});

/** `error` is the latest failure, which stays through the next attempt so that the page does not flicker. */
export function useSession(): { server?: ServerInfo; error: unknown } {
  const { data, error } = useQuery(sessionQuery);
  const [lastError, setLastError] = useState(error);
  if (error && error !== lastError) setLastError(error);
  return { server: data, error: lastError };
}

export const currentUserId = (): string | undefined => queryClient.getQueryData(sessionQuery.queryKey)?.user?.id;

export const refreshSession = (): Promise<void> => reloadQueries(sessionQuery.queryKey);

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
