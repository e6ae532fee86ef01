import type { Feature } from '../lib/feature-types.ts';

export const feature: Feature = {
  texts: 'train',
  pages: [{ path: 'train/progress', load: () => import('./progress-page.tsx') }],
};
