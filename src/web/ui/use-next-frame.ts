import { startTransition, useEffect, useState } from 'react';

/** A value as it was until the next frame has been drawn, so that what shows it is laid out in a frame of its own. */
export function useNextFrame<T>(value: T): T {
  const [shown, setShown] = useState(value);
  useEffect(() => {
    const frame = requestAnimationFrame(() => startTransition(() => setShown(value)));
    return () => cancelAnimationFrame(frame);
  }, [value]);
  return shown;
}
