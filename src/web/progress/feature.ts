import type { Feature } from '../app/feature-types.ts';

export const feature: Feature = { pages: [{ path: 'train/progress', load: () => import('./progress-page.tsx') }] };
