import type { Feature } from '../lib/feature-types.ts';

export const feature: Feature = {
  texts: 'train',
  pages: [{ path: 'train/coach', load: () => import('./coach-page.tsx') }],
};
