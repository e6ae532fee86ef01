import type { Feature } from '../lib/feature-types.ts';

export const feature: Feature = { pages: [{ path: '', load: () => import('./home-page.tsx') }] };
