import type { Feature } from '../app/feature-types.ts';

export const feature: Feature = { pages: [{ path: '', load: () => import('./home-page.tsx') }] };
