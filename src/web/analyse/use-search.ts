import { useEffect, useState } from 'react';
import type { Analysis } from '../../engine/champion/types.ts';
import type { SearchRequest } from './analyst.service.ts';
import { analyst } from './analyst.ts';

export interface Search {
  readonly findings?: Analysis;
  readonly error?: unknown;
  /** Present while it runs. What it has found by then stays. */
  readonly stop?: () => void;
}

/** Runs the champion's search, afresh whenever `request` is a new object, and follows it as it goes. */
export function useSearch(request: SearchRequest): Search {
  const [state, setState] = useState<Search & { request: SearchRequest }>();
  useEffect(() => {
    const running = new AbortController();
    const stop = (): void => running.abort();
    let wanted = true;
    const hear = (news: Search): void => {
      if (wanted) setState({ request, ...news });
      // The last report of progress may arrive after the result.
      if (!news.stop) wanted = false;
    };
    queueMicrotask(() => hear({ stop }));
    analyst
      .search(request, (findings) => hear({ findings, stop }), running.signal)
      .then(
        (findings) => hear({ findings }),
        (error: unknown) => hear({ error }),
      );
    return () => {
      wanted = false;
      stop();
    };
  }, [request]);
  return state?.request === request ? state : {};
}
