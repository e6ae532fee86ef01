import type { Feature } from '../lib/feature-types.ts';

export const feature: Feature = {
  texts: 'train',
  pages: [{ path: 'train/puzzles', load: () => import('./puzzles-page.tsx') }],
};
