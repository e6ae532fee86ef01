/** The lists that the server keeps, as queries. Each holds its last good data while the server is away. */
import { infiniteQueryOptions, queryOptions } from '@tanstack/react-query';
import type { GameList, GameSummary } from '../../../online/games.ts';
import { PULSE_MS } from '../../../online/limits.ts';
import type { ServerMessage } from '../../../online/socket.ts';
import { queryClient, reloadQueries } from '../../lib/query.ts';
import { hasEnded } from '../game-group.ts';
import { call } from './http.ts';
import { currentUserId } from './last-session.ts';

const FIRST_PAGE = 6;
const LATER_PAGES = 30;

export const isGameEnd = (message: ServerMessage): boolean => message.type === 'summary' && message.game.over;

/** For each list, the socket messages that make it stale. */
const STALE_AFTER = {
  current: ({ type }) => type === 'summary',
  finished: (message) => message.type === 'summary' && hasEnded(message.game),
  ratings: isGameEnd,
  // The socket tells only of one's own games.
  lobby: ({ type }) => type === 'pulse',
  contacts: (message) => message.type === 'pulse' || isGameEnd(message),
} satisfies Record<string, (message: ServerMessage) => boolean>;

/** Any list may have changed during a break in the connection. */
export function reloadStaleLists(message: ServerMessage): void {
  if (message.type === 'game') noteGame(message.game);
  const afterBreak = message.type === 'hello' || message.type === 'refresh';
  for (const [list, isStale] of Object.entries(STALE_AFTER)) {
    if (afterBreak || isStale(message)) void reloadQueries(['server', list]);
  }
}

const keyOf = (list: keyof typeof STALE_AFTER): unknown[] => ['server', list, currentUserId()];

/** Takes a game from a reply into the user's list, since the socket sends no summary of one that is watched. */
export function noteGame(game: GameSummary): void {
  const queryKey = keyOf('current');
  const state = queryClient.getQueryState<GameList>(queryKey);
  const listed = state?.data?.games.find(({ id }) => id === game.id);
  if (state?.data && listed && listed.version <= game.version) {
    // A whole game holds a rack, which has no place in a list.
    const summary = Object.fromEntries(Object.entries(game).filter(([field]) => field in listed)) as GameSummary;
    const games = state.data.games.map((other) => (other === listed ? summary : other));
    queryClient.setQueryData(queryKey, { ...state.data, games });
  }
  const missing = !listed && game.seat !== null && !hasEnded(game);
  // A list that is on its way may be older than this.
  if (missing || state?.fetchStatus === 'fetching') void reloadQueries(queryKey);
}

/* oxlint-disable typescript/explicit-module-boundary-types -- the options' types carry their data, and are inferred */
export const queries = {
  /** The user's games that are not over or have news, the most urgent first. Pages read it with `useCurrentGames`. */
  current: () =>
    queryOptions({
      queryKey: keyOf('current'),
      queryFn: () => call('listGames', { query: { status: 'current' } }),
      refetchInterval: ({ state }) => state.error !== null && PULSE_MS,
    }),
  finished: () =>
    infiniteQueryOptions({
      queryKey: keyOf('finished'),
      queryFn: ({ pageParam: after }) =>
        call('listGames', { query: { status: 'over', limit: after ? LATER_PAGES : FIRST_PAGE, after } }),
      initialPageParam: undefined as string | undefined,
      getNextPageParam: ({ next }) => next,
    }),
  contacts: () => queryOptions({ queryKey: keyOf('contacts'), queryFn: () => call('contacts') }),
  ratings: () => queryOptions({ queryKey: keyOf('ratings'), queryFn: () => call('ratings') }),
  lobby: () => queryOptions({ queryKey: keyOf('lobby'), queryFn: () => call('lobby') }),
};
