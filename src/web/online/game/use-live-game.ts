import { useCallback, useEffect, useState } from 'react';
import type { ChatMessage, GameReply } from '../../../online/games.ts';
import { call, errorFrom, isTransient } from '../api/http.ts';
import { listen, send } from '../api/socket.ts';
import { type LiveState, withChat, withReply, withTime } from './live-state.ts';

export interface LiveGame extends LiveState {
  /** Takes in what a request answered, without waiting for the socket to say the same. */
  readonly accept: (reply: GameReply) => void;
  readonly acceptChat: (message: ChatMessage) => void;
}

/** A game as `user` may see it, kept up to date through any break in the connection. */
export function useLiveGame(id: string, invite: string | undefined, user: string | undefined): LiveGame {
  const [state, setState] = useState<LiveState>({ chat: [] });
  const [viewer, setViewer] = useState(user);
  if (viewer !== user) {
    setViewer(user);
    // One user's rack must not stay on the screen for the next. What a stranger saw can.
    if (viewer !== undefined) setState({ chat: [] });
  }

  const accept = useCallback((reply: GameReply) => {
    const offset = reply.now - Date.now();
    setState((last) => withReply(withTime(last, offset), reply));
  }, []);
  const acceptChat = useCallback((message: ChatMessage) => setState((last) => withChat(last, [message])), []);

  useEffect(() => {
    let wanted = true;
    const fail = (error: unknown): void => {
      if (wanted && !isTransient(error)) setState((last) => ({ ...last, error }));
    };
    const fetchGame = (): void => {
      call('getGame', { id, query: { invite } }).then((reply) => wanted && accept(reply), fail);
    };
    const watch = (): void => send({ type: 'watch', game: id, invite });
    const stop = listen((message) => {
      if (message.type === 'hello') watch();
      else if (message.type === 'refresh') fetchGame();
      else if (message.type === 'game' && message.game.id === id) accept(message.game);
      else if (message.type === 'chat' && message.game === id) setState((last) => withChat(last, message.messages));
      else if (message.type === 'error' && message.game === id) fail(errorFrom(message));
      else if (message.type === 'pulse') {
        const offset = message.now - Date.now();
        setState((last) => withTime(last, offset));
      }
    });
    fetchGame();
    watch();
    return () => {
      wanted = false;
      stop();
      send({ type: 'unwatch', game: id });
    };
  }, [id, invite, user, accept]);

  return { ...state, accept, acceptChat };
}
