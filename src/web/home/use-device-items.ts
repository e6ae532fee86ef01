/// <reference types="vite/client" />
import { useQueries } from '@tanstack/react-query';
import { useTranslation } from 'react-i18next';
import type { HomeEntry, ListItem } from '../games/game-groups.tsx';
import { collectionKey } from '../storage/hooks.ts';
import { records } from '../storage/storage.ts';

const ENTRIES = Object.values(import.meta.glob<HomeEntry>('../*/home-entry.ts', { eager: true, import: 'entry' }));

/** Cards fall due, and "5 minutes ago" grows old. */
const RELIST_MS = 60_000;

export interface DeviceItems {
  /** Something has been played or studied here. It is undefined until that is known. */
  readonly used?: boolean;
  readonly loading: boolean;
  readonly items: readonly ListItem[];
}

/** What this device holds for the home page, from every folder's `home-entry.ts`. */
export function useDeviceItems(): DeviceItems {
  const { language } = useTranslation().i18n;
  const counts = useQueries({
    queries: ENTRIES.map(({ collection }) => ({
      queryKey: [...collectionKey(collection), 'count'],
      queryFn: () => records.count(collection),
    })),
  });
  const lists = useQueries({
    queries: ENTRIES.map(({ collection, load }, index) => ({
      queryKey: [...collectionKey(collection), 'home', language],
      queryFn: async () => (await load()).listItems(),
      enabled: Boolean(counts[index].data),
      structuralSharing: false,
      refetchInterval: RELIST_MS,
    })),
  });
  return {
    used: counts.some(({ data }) => data) || (counts.some(({ isPending }) => isPending) ? undefined : false),
    loading: [...counts, ...lists].some(({ isLoading }) => isLoading),
    items: lists.flatMap(({ data = [] }, index) => (counts[index].data ? data : [])),
  };
}
