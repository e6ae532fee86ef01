import { Target } from 'lucide-react';
import { DUPLICATE_PATH } from '../lib/event-paths.ts';
import type { TrainEntry } from '../train/entries.ts';

export const entry: TrainEntry = {
  path: DUPLICATE_PATH,
  label: 'play:duplicate.title',
  description: 'play:duplicate.about',
  icon: Target,
  order: 35,
};
