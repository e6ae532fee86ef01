import type { HomeEntry } from './game-groups.tsx';

export const entry: HomeEntry = { collection: 'games', load: () => import('./home-items.ts') };
