/** The lists that the server keeps, as queries. Each holds its last good data while the server is away. */
import { infiniteQueryOptions, queryOptions } from '@tanstack/react-query';
import type { ServerMessage } from '../../../online/socket.ts';
import { reloadQueries } from '../../lib/query.ts';
import { call } from './http.ts';
import { currentUserId } from './session.ts';

const FIRST_PAGE = 6;
const LATER_PAGES = 30;

export const isGameEnd = (message: ServerMessage): boolean => message.type === 'summary' && message.game.over;

/** For each list, the socket messages that make it stale. */
const STALE_AFTER = {
  unfinished: ({ type }) => type === 'summary',
  finished: isGameEnd,
  opponents: isGameEnd,
  ratings: isGameEnd,
  // The socket tells only of one's own games.
  lobby: ({ type }) => type === 'pulse',
  contacts: (message) => message.type === 'pulse' || isGameEnd(message),
} satisfies Record<string, (message: ServerMessage) => boolean>;

/** Any list may have changed during a break in the connection. */
export function reloadStaleLists(message: ServerMessage): void {
  const afterBreak = message.type === 'hello' || message.type === 'refresh';
  for (const [list, isStale] of Object.entries(STALE_AFTER)) {
    if (afterBreak || isStale(message)) void reloadQueries(['server', list]);
  }
}

const keyOf = (list: keyof typeof STALE_AFTER): unknown[] => ['server', list, currentUserId()];

/* oxlint-disable typescript/explicit-module-boundary-types -- the options' types carry their data, and are inferred */
export const queries = {
  /** The user's games that are not over, the most urgent first. */
  unfinished: () => queryOptions({ queryKey: keyOf('unfinished'), queryFn: () => call('listGames') }),
  finished: () =>
    infiniteQueryOptions({
      queryKey: keyOf('finished'),
      queryFn: ({ pageParam: after }) =>
        call('listGames', { query: { status: 'over', limit: after ? LATER_PAGES : FIRST_PAGE, after } }),
      initialPageParam: undefined as string | undefined,
      getNextPageParam: ({ next }) => next,
    }),
  opponents: () => queryOptions({ queryKey: keyOf('opponents'), queryFn: () => call('opponents') }),
  contacts: () => queryOptions({ queryKey: keyOf('contacts'), queryFn: () => call('contacts') }),
  ratings: () => queryOptions({ queryKey: keyOf('ratings'), queryFn: () => call('ratings') }),
  lobby: () => queryOptions({ queryKey: keyOf('lobby'), queryFn: () => call('lobby') }),
};
