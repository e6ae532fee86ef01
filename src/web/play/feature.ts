import { Grid3x3 } from 'lucide-react';
import type { Feature } from '../lib/feature-types.ts';

export const feature: Feature = {
  pages: [{ path: 'play', load: () => import('./play-page.tsx') }],
  navigation: { path: '/play', label: 'play:title', icon: Grid3x3, order: 10 },
};
