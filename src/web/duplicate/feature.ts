import type { Feature } from '../lib/feature-types.ts';

export const feature: Feature = {
  texts: ['duplicate', 'online'],
  pages: [
    { path: 'duplicate', load: () => import('./duplicate-page.tsx') },
    { path: 'duplicate/new', load: () => import('./room/new-room-page.tsx') },
    { path: 'duplicate/:id', load: () => import('./room/room-page.tsx') },
    { path: 'duplicate/:id/projector', load: () => import('./room/projector-page.tsx') },
  ],
};
