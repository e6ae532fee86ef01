import { Search } from 'lucide-react';
import type { Feature } from '../lib/feature-types.ts';

export const feature: Feature = {
  pages: [
    { path: 'words', load: () => import('./finder/finder-page.tsx') },
    { path: 'words/judge', load: () => import('./judge/judge-page.tsx') },
  ],
  navigation: { path: '/words', label: 'words:title', icon: Search, order: 30 },
};
