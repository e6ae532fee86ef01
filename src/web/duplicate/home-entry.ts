import type { HomeEntry } from '../games/game-groups.tsx';

export const entry: HomeEntry = { collection: 'duplicate-games', load: () => import('./solo/home-items.tsx') };
