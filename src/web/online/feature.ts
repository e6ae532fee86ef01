import { Users } from 'lucide-react';
import type { Feature } from '../lib/feature-types.ts';

export const feature: Feature = {
  texts: 'online',
  pages: [
    { path: 'online', load: () => import('./home/online-page.tsx') },
    { path: 'online/account', load: () => import('./account/account-page.tsx') },
    { path: 'online/blocked', load: () => import('./account/blocked-page.tsx') },
    { path: 'online/sign-in', load: () => import('./account/sign-in-page.tsx') },
    { path: 'online/recover', load: () => import('./account/recover-page.tsx') },
    { path: 'game/:id', load: () => import('./game/game-page.tsx') },
  ],
  navigation: { path: '/online', label: 'app:navigation.online', icon: Users, order: 20 },
};
