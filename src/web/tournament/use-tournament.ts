import { useQuery } from '@tanstack/react-query';
import { useEffect, useEffectEvent, useState } from 'react';
import type { TournamentReply } from '../../online/tournaments.ts';
import { queryClient } from '../lib/query.ts';
import { call, codeOf, isTransient } from '../online/api/http.ts';
import { currentUserId } from '../online/api/last-session.ts';
import { useFeed } from '../online/api/use-feed.ts';

/** A whole hall may follow a round's results, and each fetch is of the whole tournament. */
const FETCH_GAP_MS = 3000;
/** So that it is there at once after a visit to the word judge or to a game. */
const KEPT_MS = 10 * 60_000;

const keyOf = (id: string): unknown[] => ['tournament', id, currentUserId()];

function newerOf(reply: TournamentReply): TournamentReply {
  const known = queryClient.getQueryData<TournamentReply>(keyOf(reply.id));
  return known && known.version > reply.version ? known : reply;
}

/** Shows the reply to a write, unless a later version is known. */
export function noteTournament(reply: TournamentReply): void {
  queryClient.setQueryData(keyOf(reply.id), newerOf(reply));
}

export interface LiveTournament {
  /** It stays while the server is away. Parts that have not changed keep their identity. */
  readonly tournament?: TournamentReply;
  readonly error: unknown;
  /** Fetches it at once. */
  readonly reload: () => void;
}

/** A tournament that follows its changes. Use it inside `RequireServer`, once in a page. */
export function useTournament(id: string): LiveTournament {
  const { data, error, isFetching, dataUpdatedAt, errorUpdatedAt, refetch } = useQuery({
    queryKey: keyOf(id),
    queryFn: async () => newerOf(await call('getTournament', { id })),
    gcTime: KEPT_MS,
  });
  const reload = (): void => void refetch();
  const [announced, setAnnounced] = useState({ id, version: 0 });
  const [doubtedAt, setDoubtedAt] = useState(0);
  useFeed('tournament', id, (message) => {
    if (message.type === 'changed') setAnnounced({ id, version: message.version });
    else setDoubtedAt(Date.now());
  });

  const fetchedAt = Math.max(dataUpdatedAt, errorUpdatedAt);
  const behind = !error && announced.id === id && announced.version > (data?.version ?? 0);
  const due = !isFetching && (behind || doubtedAt > fetchedAt || isTransient(error));
  const fetchIfSeen = useEffectEvent(() => {
    if (!document.hidden) reload();
  });
  useEffect(() => {
    if (!due) return undefined;
    const timer = setTimeout(fetchIfSeen, Math.min(FETCH_GAP_MS, fetchedAt + FETCH_GAP_MS - Date.now()));
    const onVisible = (): void => fetchIfSeen();
    document.addEventListener('visibilitychange', onVisible);
    return () => {
      clearTimeout(timer);
      document.removeEventListener('visibilitychange', onVisible);
    };
  }, [due, fetchedAt]);

  return { tournament: codeOf(error) === 'no-such-event' ? undefined : data, error, reload };
}
