import { useCallback, useEffect, useState } from 'react';
import type { GameSummary } from '../../../online/games.ts';
import type { ServerMessage } from '../../../online/socket.ts';
import { type LocalQuery, useLocalQuery } from '../../lib/query.ts';
import { call } from './http.ts';
import { listen } from './socket.ts';

export const anyGameEnded = (message: ServerMessage): boolean => message.type === 'summary' && message.game.over;
const anyGameChanged = ({ type }: ServerMessage): boolean => type === 'summary';

/**
 * What `ask` gives, asked again after any break in the connection and after each message that `outdates` it. The last
 * good answer stays while the server is away. Both functions must keep their identity between renders.
 */
export function useReply<T>(
  ask: (() => Promise<T>) | undefined,
  outdates: (message: ServerMessage) => boolean,
): LocalQuery<T> {
  const answer = useLocalQuery(ask);
  const { value, retry } = answer;
  const [kept, setKept] = useState<T>();
  if (value !== undefined && value !== kept) setKept(value);
  useEffect(() => {
    return listen((message) => {
      if (message.type === 'hello' || message.type === 'refresh' || outdates(message)) retry();
    });
  }, [outdates, retry]);
  return { ...answer, value: value ?? kept };
}

/** The user's games that are not over, the most urgent first. */
export function useUnfinishedGames(wanted = true): LocalQuery<GameSummary[]> {
  const ask = useCallback(async () => (await call('listGames')).games, []);
  return useReply(wanted ? ask : undefined, anyGameChanged);
}
