import type { Feature } from '../app/feature-types.ts';

export const feature: Feature = { pages: [{ path: 'train/puzzles', load: () => import('./puzzles-page.tsx') }] };
