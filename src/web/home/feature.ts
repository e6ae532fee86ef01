import { House } from 'lucide-react';
import type { Feature } from '../lib/feature-types.ts';

export const feature: Feature = {
  pages: [{ path: '', load: () => import('./home-page.tsx') }],
  navigation: { path: '/', label: 'home:tab', icon: House, order: 0, counted: true },
};
