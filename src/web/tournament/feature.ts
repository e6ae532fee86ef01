import type { Feature } from '../lib/feature-types.ts';

export const feature: Feature = {
  texts: ['online', 'tournament'],
  pages: [
    { path: 'tournament/:id', load: () => import('./tournament-page.tsx') },
    { path: 'tournament/:id/projector', load: () => import('./projector-page.tsx') },
    { path: 'tournament/:id/table/:division/:table', load: () => import('./table-page.tsx') },
  ],
};
