import type { Feature } from '../lib/feature-types.ts';

export const feature: Feature = {
  texts: ['online', 'broadcast'],
  pages: [
    { path: 'broadcast/new', load: () => import('./new-broadcast-page.tsx') },
    { path: 'broadcast/:id', load: () => import('./watch-page.tsx') },
    { path: 'broadcast/:id/overlay', load: () => import('./overlay-page.tsx') },
  ],
};
