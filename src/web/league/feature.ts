import type { Feature } from '../lib/feature-types.ts';

export const feature: Feature = {
  texts: ['online', 'clubs', 'league'],
  pages: [
    { path: 'league/new', load: () => import('./new-league-page.tsx') },
    { path: 'league/:id', load: () => import('./league-page.tsx') },
  ],
};
