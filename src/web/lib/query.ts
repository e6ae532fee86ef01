import { startTransition, useCallback, useEffect, useRef, useState } from 'react';

export interface LocalQuery<T> {
  /** The latest answer, which while `pending` is still that to an earlier question. */
  readonly value?: T;
  readonly error?: unknown;
  readonly pending: boolean;
  readonly retry: () => void;
}

/**
 * The result of `ask`, asked anew whenever the function changes, so make it with `useCallback`. One question is out at a
 * time, and those overtaken meanwhile are never asked: fast typing does not pile up work in the Worker.
 */
export function useLocalQuery<T>(ask: (() => Promise<T>) | undefined): LocalQuery<T> {
  const [answer, setAnswer] = useState<{ ask: unknown; attempt: number; value?: T; error?: unknown }>();
  const [attempt, setAttempt] = useState(0);
  const turn = useRef<Promise<unknown>>(undefined);
  useEffect(() => {
    if (!ask) return undefined;
    let wanted = true;
    turn.current = Promise.resolve(turn.current).then(async () => {
      if (!wanted) return;
      const outcome = await ask().then(
        (value) => ({ value }),
        (error: unknown) => ({ error }),
      );
      // Drawn in slices, so that a keystroke never waits for it.
      if (wanted) startTransition(() => setAnswer({ ask, attempt, ...outcome }));
    });
    return () => void (wanted = false);
  }, [ask, attempt]);
  const retry = useCallback(() => setAttempt((count) => count + 1), []);
  if (!ask) return { pending: false, retry };
  const pending = answer?.ask !== ask || answer.attempt !== attempt;
  return { value: answer?.value, error: pending ? undefined : answer.error, pending, retry };
}
