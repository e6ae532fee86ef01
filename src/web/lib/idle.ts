/** Finds a lull, so that fetching for later never slows what the user is waiting for now. */
const LULL = 2500;
const LONGEST_WAIT = 20_000;

let working = 0;
let lastActive = 0;

/** There is no lull until this has settled. */
export async function inForeground<T>(work: Promise<T>): Promise<T> {
  working++;
  try {
    return await work;
  } finally {
    working--;
    lastActive = performance.now();
  }
}

export async function lull(): Promise<void> {
  const started = (lastActive = performance.now());
  const downloads = new PerformanceObserver(() => (lastActive = performance.now()));
  downloads.observe({ type: 'resource' });
  while ((working > 0 || performance.now() < lastActive + LULL) && performance.now() < started + LONGEST_WAIT) {
    await new Promise((resolve) => setTimeout(resolve, LULL / 10));
  }
  downloads.disconnect();
}
