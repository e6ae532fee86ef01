import { Search } from 'lucide-react';
import type { Feature } from '../app/feature-types.ts';

export const feature: Feature = {
  pages: [
    { path: 'words', load: () => import('./words-page.tsx') },
    { path: 'words/judge', load: () => import('./judge-page.tsx') },
  ],
  navigation: { path: '/words', label: 'words:title', icon: Search, order: 30 },
};
