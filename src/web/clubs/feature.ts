import type { Feature } from '../lib/feature-types.ts';

export const feature: Feature = {
  texts: ['online', 'clubs'],
  pages: [
    { path: 'clubs', load: () => import('./clubs-page.tsx') },
    { path: 'club/:id', load: () => import('./club-page.tsx') },
    { path: 'club/:id/members/:member', load: () => import('./member-page.tsx') },
  ],
};
