/** Stored records, for components. */
import { useQuery } from '@tanstack/react-query';
import i18next from 'i18next';
import { useEffect, useMemo } from 'react';
import { observable, useObservable } from '../lib/observable.ts';
import { reloadQueries } from '../lib/query.ts';
import { toast } from '../ui/toast.tsx';
import { newId, type Collection, type Saved } from './collection.ts';
import { onChange } from './storage.ts';

export type RecordState<T> = {
  /** The value came from another tab, and this one has not saved since. */
  readonly changedElsewhere: boolean;
} & (
  | { readonly status: 'loading' | 'missing'; readonly value?: undefined }
  | { readonly status: 'failed'; readonly value?: undefined; readonly error: unknown }
  | { readonly status: 'ready'; readonly value: T }
);

/**
 * One record, such as a game, as a page holds it open. Each save names the revision that it follows, so a tab that has
 * fallen behind cannot overwrite another's moves: it takes the newer value instead.
 */
class OpenRecord<T> {
  readonly state = observable<RecordState<T>>({ status: 'loading', changedElsewhere: false });
  private readonly collection: Collection<T>;
  private readonly id: string;
  private readonly ownRevisions = new Set<string | undefined>();
  private revision?: string;

  constructor(collection: Collection<T>, id: string) {
    this.collection = collection;
    this.id = id;
  }

  /** Loads the record, and keeps up with it until the returned function is called. */
  subscribe(): () => void {
    void this.load();
    return onChange(({ collection, id, revision }) => {
      const isThisRecord = collection === this.collection.format.name && id === this.id;
      if (isThisRecord && !this.ownRevisions.has(revision)) void this.load();
    });
  }

  readonly save = (value: T): void => {
    const expectedRevision = this.revision;
    this.revision = newId();
    this.ownRevisions.add(this.revision);
    this.state.set({ status: 'ready', value, changedElsewhere: false });
    void this.collection
      .write(this.id, value, this.revision, expectedRevision)
      .then((written) => (written ? undefined : this.load()));
  };

  private async load(): Promise<void> {
    const before = this.revision;
    try {
      const saved = await this.collection.get(this.id);
      // A save made meanwhile either stands or comes back here.
      if (this.revision !== before) return;
      const { status, changedElsewhere: warned } = this.state.get();
      // A record removed in another tab stays open here, and the next save brings it back.
      if (status === 'ready' && (!saved || saved.revision === before)) return;
      if (!saved) return this.state.set({ status: 'missing', changedElsewhere: false });
      this.revision = saved.revision;
      if (status === 'ready' && !warned) toast(i18next.t('storage:changedElsewhere'), { tone: 'warning' });
      this.state.set({ status: 'ready', value: saved.value, changedElsewhere: status === 'ready' });
    } catch (error) {
      this.state.set({ status: 'failed', error, changedElsewhere: false });
    }
  }
}

/** A query whose key begins so loads again when any tab writes to the collection. */
export const collectionKey = (name: string): string[] => ['collection', name];

const reloads = new Map<string, ReturnType<typeof setTimeout>>();

onChange(({ collection }) => {
  // A restore broadcasts thousands of changes at once, and one read serves them all.
  clearTimeout(reloads.get(collection));
  reloads.set(
    collection,
    setTimeout(() => void reloadQueries(collectionKey(collection))),
  );
});

/** A collection's records, newest first and kept up to date, or nothing while they load. */
export function useCollection<T>(collection: Collection<T>): Saved<T>[] | undefined {
  const { data, isFetchedAfterMount } = useQuery({
    queryKey: collectionKey(collection.format.name),
    queryFn: () => collection.list(),
  });
  // What the page before this one loaded may lack a write that it made as it closed.
  return isFetchedAfterMount ? data : undefined;
}

/** One record, guarded against other tabs. `save` changes `value` at once and stores it in the background. */
export function useSaved<T>(collection: Collection<T>, id: string): RecordState<T> & { save: (value: T) => void } {
  const record = useMemo(() => new OpenRecord(collection, id), [collection, id]);
  useEffect(() => record.subscribe(), [record]);
  return { ...useObservable(record.state), save: record.save };
}
