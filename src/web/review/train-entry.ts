import { ScanSearch } from 'lucide-react';
import { lazy } from 'react';
import type { TrainEntry } from '../train/entries.ts';

export const entry: TrainEntry = {
  path: '/train/review',
  label: 'review:title',
  description: 'review:lead',
  icon: ScanSearch,
  order: 20,
  Status: lazy(() => import('./catching-up.ts')),
};
