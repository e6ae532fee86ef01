import type { Feature } from '../app/feature-types.ts';

export const feature: Feature = { pages: [{ path: 'train/coach', load: () => import('./coach-page.tsx') }] };
