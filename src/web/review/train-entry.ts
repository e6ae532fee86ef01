import { ScanSearch } from 'lucide-react';
import type { TrainEntry } from '../train/entries.ts';
import { usePendingReviews } from './use-auto-review.ts';

/** It shows nothing. On the hub, it sees to it that the cards and puzzles from every game are there. */
function PendingReviews(): null {
  usePendingReviews();
  return null;
}

export const entry: TrainEntry = {
  path: '/train/review',
  label: 'review:title',
  description: 'review:lead',
  icon: ScanSearch,
  order: 20,
  Status: PendingReviews,
};
