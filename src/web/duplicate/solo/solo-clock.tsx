import { type ReactNode, useEffect, useEffectEvent, useState } from 'react';
import { readNote, writeNote } from '../../board/game-notes.ts';
import { usePageVisible } from '../../ui/hooks.ts';
import { TimeLeft } from '../round/parts.tsx';

const TICK_MS = 500;

interface SoloClockProps {
  readonly gameId: string;
  readonly round: number;
  readonly seconds: number;
  readonly onTimeUp: () => void;
}

const noteOf = (gameId: string): string => `duplicate clock ${gameId}`;

export const resetClock = (gameId: string): void => writeNote(noteOf(gameId), null);

/** One round's clock. It runs only while the round is in sight, and a reload does not wind it back. */
export function SoloClock({ gameId, round, seconds, onTimeUp }: SoloClockProps): ReactNode {
  const [left, setLeft] = useState(() => {
    const noted = readNote(noteOf(gameId));
    return Array.isArray(noted) && noted[0] === round ? Number(noted[1]) || 0 : 1000 * seconds;
  });
  const visible = usePageVisible();
  const out = left <= 0;
  const timeUp = useEffectEvent(onTimeUp);
  useEffect(() => writeNote(noteOf(gameId), [round, left]), [gameId, round, left]);
  useEffect(() => {
    if (out) return timeUp();
    if (!visible) return undefined;
    let last = performance.now();
    const timer = setInterval(() => {
      const passed = performance.now() - last;
      last += passed;
      setLeft((ms) => ms - passed);
    }, TICK_MS);
    return () => clearInterval(timer);
  }, [out, visible]);
  return <TimeLeft ms={left} />;
}
