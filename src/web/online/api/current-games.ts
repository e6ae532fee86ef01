import { useQuery } from '@tanstack/react-query';
import type { GameSummary } from '../../../online/games.ts';
import { lastSeenList } from './last-seen.ts';
import { currentUserId } from './last-session.ts';
import { useUnsentMoves } from './outbox.ts';
import { queries } from './queries.ts';
import { useSessionInBackground } from './session.ts';

export interface ListedGame extends GameSummary {
  /** The user has moved, and the server has yet to hear of it. */
  readonly unsent?: boolean;
}

export interface CurrentGames {
  /** Missing until they have come from the server or from storage. */
  readonly games?: readonly ListedGame[];
  /** The server did not answer when it was last asked. */
  readonly offline: boolean;
  readonly seenAt?: number;
}

/** A list as it was stored, for as long as it is `wanted`. */
export function useLastSeenList(name: 'current' | 'finished', wanted: boolean): Omit<CurrentGames, 'offline'> {
  const { data } = useQuery({
    queryKey: ['last-seen', name, currentUserId()],
    queryFn: async () => (await lastSeenList(name)) ?? null,
    enabled: wanted,
  });
  return { games: data?.value.games, seenAt: data?.updated };
}

/** The user's unfinished games and those with news, the most urgent first: live, or else as last seen. */
export function useCurrentGames(): CurrentGames {
  const { server, failed } = useSessionInBackground();
  const { data, dataUpdatedAt, errorUpdatedAt } = useQuery({ ...queries.current(), enabled: Boolean(server?.user) });
  const stored = useLastSeenList('current', !data);
  const unsentMove = useUnsentMoves();
  const withMove = (game: GameSummary): ListedGame =>
    unsentMove(game) ? { ...game, yourTurn: false, waitsFor: null, unsent: true } : game;
  return {
    games: (data?.games ?? stored.games)?.map(withMove),
    offline: server ? errorUpdatedAt > dataUpdatedAt : failed,
    seenAt: data ? dataUpdatedAt : stored.seenAt,
  };
}
