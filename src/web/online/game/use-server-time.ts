import { useEffect, useState } from 'react';
import type { GameReply } from '../../../online/games.ts';

const TICK_MS = 15_000;

/** The server's time, to within some seconds, for offers that open while the page is left alone. */
export function useServerTime(reply: GameReply, clockOffset = 0): number {
  const [now, setNow] = useState(() => Date.now());
  useEffect(() => {
    const tick = (): void => setNow(Date.now());
    const timer = setInterval(tick, TICK_MS);
    document.addEventListener('visibilitychange', tick);
    return () => {
      clearInterval(timer);
      document.removeEventListener('visibilitychange', tick);
    };
  }, []);
  return Math.max(now + clockOffset, reply.now);
}
