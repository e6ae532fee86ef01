import { MessageSquareText } from 'lucide-react';
import type { TrainEntry } from '../train/entries.ts';

export const entry: TrainEntry = {
  path: '/train/coach',
  label: 'coach:title',
  description: 'coach:lead',
  icon: MessageSquareText,
  order: 10,
};
