const FIRST_MS = 500;
const LONGEST_MS = 8000;

const waiting = new Set<() => void>();

/**
 * Calls `retry` after a wait that grows with the failures so far, or as soon as the network seems to be back. The wait
 * is partly random, so that a server that restarts is not met by everyone at once. Gives a function that calls it off.
 */
export function backOff(failures: number, retry: () => void): () => void {
  const cancel = (): void => {
    clearTimeout(timer);
    waiting.delete(run);
  };
  const run = (): void => {
    cancel();
    retry();
  };
  const timer = setTimeout(run, Math.min(FIRST_MS * 2 ** failures, LONGEST_MS) * (0.5 + Math.random() / 2));
  waiting.add(run);
  return cancel;
}

export function retryNow(): void {
  for (const run of Array.from(waiting)) run();
}

addEventListener('online', retryNow);
document.addEventListener('visibilitychange', () => document.hidden || retryNow());
