import type { Feature } from '../lib/feature-types.ts';

export const feature: Feature = {
  texts: 'train',
  pages: [{ path: 'train/review', load: () => import('./games-page.tsx') }],
};
