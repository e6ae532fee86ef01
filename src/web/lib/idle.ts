/** Waits until the page is idle, so that prefetching never slows what the user is waiting for now. */
const QUIET_MS = 2500;
const MAX_WAIT_MS = 20_000;

let busyCount = 0;
let lastActive = 0;

/** The page is not idle until this has settled. */
export async function markBusy<T>(work: Promise<T>): Promise<T> {
  busyCount++;
  try {
    return await work;
  } finally {
    busyCount--;
    lastActive = performance.now();
  }
}

export async function whenIdle(): Promise<void> {
  const started = (lastActive = performance.now());
  const downloads = new PerformanceObserver(() => (lastActive = performance.now()));
  downloads.observe({ type: 'resource' });
  while ((busyCount > 0 || performance.now() < lastActive + QUIET_MS) && performance.now() < started + MAX_WAIT_MS) {
    await new Promise((resolve) => setTimeout(resolve, QUIET_MS / 10));
  }
  downloads.disconnect();
}
