import { TrendingUp } from 'lucide-react';
import type { TrainEntry } from '../train/entries.ts';

export const entry: TrainEntry = {
  path: '/train/progress',
  label: 'progress:title',
  description: 'progress:lead',
  icon: TrendingUp,
  order: 60,
};
