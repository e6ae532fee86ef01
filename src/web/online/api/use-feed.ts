import { useEffect, useEffectEvent } from 'react';
import type { Feed, ServerMessage } from '../../../online/socket.ts';
import { listen, send } from './socket.ts';

const followers = new Map<string, number>();

/** A `refresh` says that the socket is down, and comes with each try to open it: fetch the thing instead. */
function isAbout(feed: Feed, id: string, message: ServerMessage): boolean {
  if (message.type === 'broadcast') return feed === 'broadcast' && message.broadcast.id === id;
  if (message.type === 'duplicate') return feed === 'duplicate' && message.duplicate.id === id;
  return message.type === 'refresh' || ('id' in message && message.id === id);
}

/** Follows a club, a tournament, a broadcast or a room of duplicate while the component is shown, across reconnections. */
export function useFeed(feed: Feed, id: string | undefined, onMessage: (message: ServerMessage) => void): void {
  const hear = useEffectEvent(onMessage);
  useEffect(() => {
    if (id === undefined) return undefined;
    const key = `${feed} ${id}`;
    followers.set(key, (followers.get(key) ?? 0) + 1);
    send({ type: 'follow', feed, id });
    const stop = listen((message) => {
      if (message.type === 'hello') send({ type: 'follow', feed, id });
      else if (isAbout(feed, id, message)) hear(message);
    });
    return () => {
      stop();
      followers.set(key, (followers.get(key) ?? 1) - 1);
      if (followers.get(key) === 0) send({ type: 'unfollow', feed, id });
    };
  }, [feed, id]);
}
