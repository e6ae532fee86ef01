/// <reference types="vite/client" />
import { Layers, type LucideIcon, TextSearch } from 'lucide-react';
import type { ComponentType } from 'react';

/** A way to train, as the hub shows it. A folder's `train-entry.ts` or `.tsx` exports one as `entry`. */
export interface TrainEntry {
  readonly path: string;
  /** Translation keys, with their namespace. */
  readonly label: string;
  readonly description: string;
  readonly icon: LucideIcon;
  readonly order: number;
  /** A few live words beside the label, such as a rating. It may be `lazy`. */
  readonly Status?: ComponentType;
}

export const TRAIN_ENTRIES: readonly TrainEntry[] = [
  { path: '/train/search', label: 'train:search.title', description: 'train:search.lead', icon: TextSearch, order: 40 },
  { path: '/train/cards', label: 'train:cards.title', description: 'train:cards.lead', icon: Layers, order: 50 },
  ...Object.values(import.meta.glob<TrainEntry>('../*/train-entry.{ts,tsx}', { eager: true, import: 'entry' })),
].sort((a, b) => a.order - b.order);
