import { useCallback, useEffect, useState } from 'react';
import type { ChatMessage, GameReply } from '../../../online/games.ts';
import { LIMITS } from '../../../online/limits.ts';
import { usePageVisible } from '../../ui/hooks.ts';
import { call, errorFrom, isTransient, retry } from '../api/http.ts';
import { keepGame, lastSeenGame } from '../api/last-seen.ts';
import { PATIENCE_MS } from '../api/session.ts';
import { disconnected, listen, send } from '../api/socket.ts';
import { type LiveState, withChat, withLastSeen, withMarks, withReply, withTime } from './live-state.ts';

export interface LiveGame extends LiveState {
  /** Takes in what a request answered, without waiting for the socket to say the same. */
  readonly accept: (reply: GameReply) => void;
  readonly acceptChat: (message: ChatMessage) => void;
}

/** Tells the server that the ending has been seen, once it is on a page that is looked at. */
function useMarkResultSeen({ reply, seenAt }: LiveState): void {
  const visible = usePageVisible();
  const id = visible && seenAt === undefined && reply?.unseen ? reply.id : undefined;
  // A game that never started shows no chat.
  const chat = reply?.turnAt === null ? LIMITS.chatsPerGame : undefined;
  useEffect(() => {
    // If it is refused, the result stays marked as new.
    if (id) retry(() => call('markSeen', { id, body: { result: true, chat } })).catch(() => undefined);
  }, [id, chat]);
}

/** A game as `user` may see it, kept up to date through any break in the connection, or else as last seen. */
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
    const showLastSeen = async (): Promise<void> => {
      const seen = await lastSeenGame(id);
      if (!wanted || !seen || seen.value.user !== user) return;
      setState((last) => withLastSeen(last, { ...seen.value, seenAt: seen.updated }));
    };
    const fetchGame = async (withMessages: boolean): Promise<void> => {
      try {
        const reply = await call('getGame', { id, query: { invite } });
        if (wanted) accept(reply);
        if (!withMessages || reply.seat === null || reply.unread === 0) return;
        const { messages } = await call('getChat', { id });
        if (wanted) setState((last) => withMarks(withChat(last, messages), reply));
      } catch (error) {
        if (isTransient(error)) await showLastSeen();
        else fail(error);
      }
    };
    const impatience = setTimeout(() => void showLastSeen(), disconnected.get() ? 0 : PATIENCE_MS);
    const watch = (): void => send({ type: 'watch', game: id, invite });
    const stop = listen((message) => {
      if (message.type === 'hello') watch();
      else if (message.type === 'refresh') void fetchGame(true);
      else if (message.type === 'summary' && message.game.id === id) setState((last) => withMarks(last, message.game));
      else if (message.type === 'game' && message.game.id === id) accept(message.game);
      else if (message.type === 'chat' && message.game === id) setState((last) => withChat(last, message.messages));
      else if (message.type === 'error' && message.game === id) fail(errorFrom(message));
      else if (message.type === 'pulse') {
        const offset = message.now - Date.now();
        setState((last) => withTime(last, offset));
      }
    });
    void fetchGame(false);
    watch();
    return () => {
      wanted = false;
      clearTimeout(impatience);
      stop();
      send({ type: 'unwatch', game: id });
    };
  }, [id, invite, user, accept]);

  const { reply, chat, clockOffset, seenAt } = state;
  const own = seenAt === undefined && reply?.seat !== null ? reply : undefined;
  useEffect(() => {
    if (user !== undefined && own) void keepGame({ user, reply: own, chat, clockOffset });
  }, [user, own, chat, clockOffset]);
  useMarkResultSeen(state);

  return { ...state, accept, acceptChat };
}
