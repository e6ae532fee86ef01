import type { HomeEntry } from '../games/game-groups.tsx';

export const entry: HomeEntry = { collection: 'link-games', load: () => import('./home-items.ts') };
