import { useSearchParams } from 'react-router';

type Name = 'division' | 'tab' | 'round' | 'order' | 'player' | 'show';

export interface Address {
  readonly get: (name: Name) => string | undefined;
  /** It replaces the entry in the history, so that Back leaves the page. */
  readonly set: (change: Partial<Record<Name, string | undefined>>) => void;
}

/** What a page shows, kept in its query so that it survives a reload and can be sent. */
export function useAddress(): Address {
  const [params, setParams] = useSearchParams();
  const set: Address['set'] = (change) => {
    // The router's copy lags behind a change that has yet to be drawn.
    const next = new URLSearchParams(location.search);
    for (const [name, value] of Object.entries<string | undefined>(change)) {
      if (value === undefined) next.delete(name);
      else next.set(name, value);
    }
    setParams(next, { replace: true });
  };
  return { get: (name) => params.get(name) ?? undefined, set };
}
