import { useEffect } from 'react';
import { reloadStaleLists } from './queries.ts';
import { refreshSession } from './session.ts';
import { connect, disconnect, disconnected, listen } from './socket.ts';

let holders = 0;
let connectedAs: string | null = null;

listen((message) => {
  reloadStaleLists(message);
  const signedOut = message.type === 'error' && message.error === 'not-signed-in';
  if (signedOut || (message.type === 'hello' && message.user !== connectedAs)) void refreshSession();
});

/**
 * Holds the page's one socket open, as the user or anonymously, and notices when the server sees someone else. None is
 * tried until a server has `answered` in this visit.
 */
export function useConnection(user: string | null, answered: boolean): void {
  useEffect(() => {
    if (!answered) return disconnected.set(true);
    if (holders++ === 0 || connectedAs !== user) connect();
    connectedAs = user;
    return () => {
      if (--holders === 0) disconnect();
    };
  }, [user, answered]);
}
