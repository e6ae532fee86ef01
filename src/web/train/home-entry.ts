import type { HomeEntry } from '../games/game-groups.tsx';

export const entry: HomeEntry = { collection: 'card-log', load: () => import('./home-items.tsx') };
