import { Settings } from 'lucide-react';
import type { Feature } from '../lib/feature-types.ts';

export const feature: Feature = {
  pages: [{ path: 'settings', load: () => import('./settings-page.tsx') }],
  navigation: { path: '/settings', label: 'settings:title', icon: Settings, order: 90, tool: true },
};
