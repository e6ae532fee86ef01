/** Loading data into components, with TanStack Query. */
import {
  keepPreviousData,
  notifyManager,
  QueryClient,
  type QueryKey,
  skipToken,
  useQuery,
} from '@tanstack/react-query';
import { useDeferredValue, useRef } from 'react';

/**
 * Most queries go to the Worker or to IndexedDB. Those work offline, fail the same way twice and do not change when the
 * window regains focus. Their results can be large, so none is kept once nothing shows it.
 */
export const queryClient = new QueryClient({
  defaultOptions: { queries: { networkMode: 'always', retry: false, refetchOnWindowFocus: false, gcTime: 0 } },
});

// The default is a timer, which a background tab holds up.
notifyManager.setScheduler(queueMicrotask);

/** Loads the queries under a key again. Invalidating alone would accept a first load that began before the change. */
export async function reloadQueries(queryKey: QueryKey): Promise<void> {
  await queryClient.cancelQueries({ queryKey });
  await queryClient.invalidateQueries({ queryKey });
}

export interface LocalQuery<T> {
  /** The latest result, which while `pending` is still that of an earlier function. */
  readonly value?: T;
  readonly error?: unknown;
  readonly pending: boolean;
  readonly retry: () => void;
}

const ids = new WeakMap<object, number>();
let lastId = 0;

function idOf(load: object): number {
  if (!ids.has(load)) ids.set(load, ++lastId);
  return ids.get(load)!;
}

/**
 * The result of work on this device. Its inputs, such as games and files, do not hash well, so the function itself is
 * the query's key: make it with `useCallback`. One call runs at a time and those superseded meanwhile never start, so
 * fast typing does not pile up work in the Worker.
 */
export function useLocalQuery<T>(load: (() => Promise<T>) | undefined): LocalQuery<T> {
  const running = useRef<Promise<unknown>>(undefined);
  const { data, error, isFetching, refetch } = useQuery({
    queryKey: ['local', load && idOf(load)],
    queryFn: load
      ? async ({ signal }) => {
          await Promise.allSettled([running.current]);
          signal.throwIfAborted();
          // In a box, because a query's data may not be undefined.
          return { value: await (running.current = load()) };
        }
      : skipToken,
    placeholderData: keepPreviousData,
    structuralSharing: false,
  });
  // Rendered in slices, so that a keystroke never waits for it.
  const shown = useDeferredValue(data);
  const retry = (): void => void refetch();
  if (!load) return { pending: false, retry };
  if (error && !isFetching) return { error, pending: false, retry };
  return { value: shown?.value, pending: isFetching || shown !== data, retry };
}
