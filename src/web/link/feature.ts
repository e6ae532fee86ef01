import type { Feature } from '../lib/feature-types.ts';

export const feature: Feature = {
  pages: [{ path: 'link', load: () => import('./link-page.tsx') }],
  texts: 'link',
};
