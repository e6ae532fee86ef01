import { useQuery } from '@tanstack/react-query';
import type { ClubReply } from '../../online/clubs.ts';
import { queryClient } from '../lib/query.ts';
import { call, isTransient } from '../online/api/http.ts';
import { currentUserId } from '../online/api/last-session.ts';
import { useFeed } from '../online/api/use-feed.ts';

/** Each result of a round changes the club, and each fetch is of all of it. */
const FETCH_GAP_MS = 1000;
const RETRY_MS = 3000;
const KEPT_MS = 60_000;

const keyOf = (id: string): unknown[] => ['club', id, currentUserId()];
const announced = new Map<string, number>();

function newerOf(reply: ClubReply): ClubReply {
  const known = queryClient.getQueryData<ClubReply>(keyOf(reply.id));
  return known && known.version > reply.version ? known : reply;
}

/** Shows the reply to a write, unless a later version is known. */
export function noteClub(reply: ClubReply): void {
  queryClient.setQueryData(keyOf(reply.id), newerOf(reply));
}

export const retryInterval = ({ state }: { state: { error: unknown } }): number | false =>
  isTransient(state.error) && RETRY_MS;

/** A club that follows its changes. It stays while the server is away, and goes once the server refuses it. */
export function useClub(id: string, invite?: string): { club?: ClubReply; error: unknown } {
  const { data, error, isFetching, refetch } = useQuery({
    queryKey: keyOf(id),
    queryFn: async () => newerOf(await call('getClub', { id, query: { invite } })),
    gcTime: KEPT_MS,
    refetchInterval: (query) => {
      const { data: shown, error: failure } = query.state;
      if (failure) return retryInterval(query);
      return (announced.get(id) ?? 0) > (shown?.version ?? 0) && FETCH_GAP_MS;
    },
  });
  useFeed('club', id, (message) => {
    if (message.type === 'changed') announced.set(id, message.version);
    const known = message.type === 'changed' && message.version <= (data?.version ?? 0);
    if (message.type === 'error' || (!known && !isFetching)) void refetch();
  });
  return { club: error && !isTransient(error) ? undefined : data, error };
}
