import type { Feature } from '../lib/feature-types.ts';

export const feature: Feature = {
  texts: ['online', 'tournament', 'director'],
  pages: [
    { path: 'tournament/new', load: () => import('./new-page.tsx') },
    { path: 'tournament/:id/direct', load: () => import('./director-page.tsx') },
    { path: 'tournament/:id/direct/cards', load: () => import('./table-cards-page.tsx') },
  ],
};
