import { deviceGameItem } from '../games/device-game-item.tsx';
import type { ListItem } from '../games/game-groups.tsx';
import { loadTexts } from '../i18n/i18n.ts';
import { linkGames } from './collections.ts';
import { isDone, listedGame } from './listed-game.ts';

export async function listItems(): Promise<ListItem[]> {
  const [copies] = await Promise.all([linkGames.list(), loadTexts('link')]);
  return copies
    .filter((saved) => !isDone(saved))
    .map(listedGame)
    .map(deviceGameItem)
    .map((item) => ({ ...item, pinned: item.group === 'turn' }));
}
