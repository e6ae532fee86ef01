import { useQuery } from '@tanstack/react-query';
import { useMemo } from 'react';
import type { Broadcast } from '../../online/broadcasts.ts';
import type { Game } from '../../rules/game.ts';
import { restoreGame } from '../../rules/stored-game.ts';
import { queryClient } from '../lib/query.ts';
import { call, codeOf, isTransient } from '../online/api/http.ts';
import { useFeed } from '../online/api/use-feed.ts';

const RETRY_MS = 3000;

/** A broadcast as its watchers see it, kept up to date. It stays while the server is away. */
export function useBroadcast(id: string): { broadcast?: Broadcast; game?: Game; error: unknown } {
  const queryKey = ['broadcast', id];
  const { data, error, refetch } = useQuery({
    queryKey,
    queryFn: () => call('getBroadcast', { id }),
    refetchInterval: ({ state }) => isTransient(state.error) && RETRY_MS,
  });
  useFeed('broadcast', id, (message) => {
    if (message.type !== 'broadcast') return void refetch();
    // A reply that is on its way may be older.
    return void queryClient
      .cancelQueries({ queryKey })
      .then(() => queryClient.setQueryData(queryKey, message.broadcast));
  });
  const broadcast = codeOf(error) === 'no-such-event' ? undefined : data;
  const stored = broadcast?.game;
  const game = useMemo(() => (stored ? restoreGame(stored) : undefined), [stored]);
  return { broadcast, game, error };
}
