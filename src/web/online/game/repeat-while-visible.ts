const INTERVAL_MS = 10_000;

/** Calls `request` every ten seconds while the page is visible, and whenever it becomes so. Gives the way to stop. */
export function repeatWhileVisible(request: () => void, onHide?: () => void): () => void {
  const timer = setInterval(() => document.hidden || request(), INTERVAL_MS);
  const onChange = (): void => (document.hidden ? onHide?.() : request());
  document.addEventListener('visibilitychange', onChange);
  return () => {
    clearInterval(timer);
    document.removeEventListener('visibilitychange', onChange);
  };
}
