import { useEffect, useMemo, useState } from 'react';
import { useObservable } from '../lib/observable.ts';
import type { Collection, Saved } from './collection.ts';
import { OpenRecord, type RecordState } from './open-record.ts';
import { onChange } from './storage.ts';

/** A collection's records, newest first and kept up to date, or nothing while they load. */
export function useCollection<T>(collection: Collection<T>): Saved<T>[] | undefined {
  const [list, setList] = useState<Saved<T>[]>();
  useEffect(() => {
    // A restore announces thousands of changes at once; one reading serves them all.
    let timer: ReturnType<typeof setTimeout> | undefined;
    const load = (): void => void collection.list().then(setList);
    load();
    const stop = onChange((change) => {
      if (change.collection !== collection.format.name) return;
      clearTimeout(timer);
      timer = setTimeout(load);
    });
    return () => {
      stop();
      clearTimeout(timer);
    };
  }, [collection]);
  return list;
}

/** One record, guarded against other tabs. `save` changes `value` at once and stores it behind the scenes. */
export function useSaved<T>(collection: Collection<T>, id: string): RecordState<T> & { save: (value: T) => void } {
  const record = useMemo(() => new OpenRecord(collection, id), [collection, id]);
  useEffect(() => record.follow(), [record]);
  return { ...useObservable(record.state), save: record.save };
}
