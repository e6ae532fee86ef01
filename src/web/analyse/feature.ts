import { Microscope } from 'lucide-react';
import type { Feature } from '../lib/feature-types.ts';

export const feature: Feature = {
  pages: [{ path: 'analyse', load: () => import('./analyse-page.tsx') }],
  navigation: { path: '/analyse', label: 'analyse:title', icon: Microscope, order: 40 },
};
