import { useQuery } from '@tanstack/react-query';
import { useEffect, useMemo } from 'react';
import { useObservable } from '../lib/observable.ts';
import { reloadQueries } from '../lib/query.ts';
import type { Collection, Saved } from './collection.ts';
import { OpenRecord, type RecordState } from './open-record.ts';
import { onChange } from './storage.ts';

const reloads = new Map<string, ReturnType<typeof setTimeout>>();

onChange(({ collection }) => {
  // A restore announces thousands of changes at once, and one read serves them all.
  clearTimeout(reloads.get(collection));
  reloads.set(
    collection,
    setTimeout(() => void reloadQueries(['collection', collection])),
  );
});

/** A collection's records, newest first and kept up to date, or nothing while they load. */
export function useCollection<T>(collection: Collection<T>): Saved<T>[] | undefined {
  const { data, isFetchedAfterMount } = useQuery({
    queryKey: ['collection', collection.format.name],
    queryFn: () => collection.list(),
  });
  // What the page before this one loaded may lack a write that it made as it closed.
  return isFetchedAfterMount ? data : undefined;
}

/** One record, guarded against other tabs. `save` changes `value` at once and stores it behind the scenes. */
export function useSaved<T>(collection: Collection<T>, id: string): RecordState<T> & { save: (value: T) => void } {
  const record = useMemo(() => new OpenRecord(collection, id), [collection, id]);
  useEffect(() => record.subscribe(), [record]);
  return { ...useObservable(record.state), save: record.save };
}
