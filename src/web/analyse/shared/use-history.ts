/** State that is kept with the browser's history entry, so that a reload or Back finds the page as it was left. */
import { type Dispatch, type SetStateAction, useCallback, useEffect, useState } from 'react';
import { useLocation } from 'react-router';

/** Safari refuses more than a few changes of the history a second. */
const PAUSE_MS = 300;

const lastRun = new Map<string, number>();

/** Runs `write`, which changes the history entry, whenever it or the router's entry is new. The router need not hear. */
export function useHistoryWrite(name: string, write: () => void): void {
  const { key } = useLocation();
  useEffect(() => {
    const entry = (): unknown => (history.state as { key?: string } | null)?.key ?? 'default';
    const run = (): void => {
      lastRun.set(name, performance.now());
      if (entry() === key) write();
    };
    const timer = setTimeout(run, (lastRun.get(name) ?? -Infinity) + PAUSE_MS - performance.now());
    return () => clearTimeout(timer);
  }, [name, write, key]);
}

/** `useState` for plain data. What was kept counts only if it was kept for the same `subject`. */
export function useHistoryState<T>(name: string, initial: T, subject = ''): [T, Dispatch<SetStateAction<T>>] {
  const [start] = useState(() => {
    const kept = (history.state as Record<string, { subject: string; value: T } | undefined> | null)?.[name];
    return kept?.subject === subject ? kept.value : initial;
  });
  const [value, setValue] = useState(start);
  const write = useCallback(
    () => history.replaceState({ ...(history.state as object | null), [name]: { subject, value } }, ''),
    [name, subject, value],
  );
  useHistoryWrite(name, write);
  return [value, setValue];
}
