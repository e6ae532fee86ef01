import { Puzzle } from 'lucide-react';
import { lazy } from 'react';
import type { TrainEntry } from '../train/entries.ts';

export const entry: TrainEntry = {
  path: '/train/puzzles',
  label: 'puzzles:title',
  description: 'puzzles:lead',
  icon: Puzzle,
  order: 30,
  Status: lazy(() => import('./rating-badge.tsx')),
};
