import { useInfiniteQuery } from '@tanstack/react-query';
import { useEffect } from 'react';
import type { LogEntry, TournamentReply } from '../../../online/tournaments.ts';
import { reloadQueries } from '../../lib/query.ts';
import { call, retryDelay } from '../../online/api/http.ts';

export interface Log {
  /** The latest first. */
  readonly entries: readonly LogEntry[];
  /** Of all the club's members, since some in the log may be entered no longer. */
  readonly names: Readonly<Record<string, string>>;
  readonly error: unknown;
  readonly reload: () => void;
  /** There is none once the first step is loaded. */
  readonly loadEarlier: (() => Promise<unknown>) | undefined;
}

export function useLog({ id, version }: TournamentReply): Log {
  const { data, error, refetch, hasNextPage, fetchNextPage } = useInfiniteQuery({
    queryKey: ['director', 'log', id],
    queryFn: ({ pageParam: before }) => call('tournamentLog', { id, query: { before } }),
    initialPageParam: undefined as number | undefined,
    getNextPageParam: ({ entries }) => entries.map(({ number }) => (number > 1 ? number : undefined)).at(-1),
    refetchInterval: ({ state }) => state.error !== null && retryDelay(state.errorUpdateCount),
  });
  // oxlint-disable-next-line react/exhaustive-deps -- a new version is what makes the log stale
  useEffect(() => void reloadQueries(['director', 'log', id]), [id, version]);
  return {
    entries: data?.pages.flatMap(({ entries }) => entries) ?? [],
    names: data?.pages[0].names ?? {},
    error,
    reload: () => void refetch(),
    loadEarlier: hasNextPage ? fetchNextPage : undefined,
  };
}
