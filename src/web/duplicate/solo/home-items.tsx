import type { ListItem } from '../../games/game-groups.tsx';
import { loadTexts } from '../../i18n/i18n.ts';
import { SoloCard } from './solo-card.tsx';
import { soloGames } from './collections.ts';
import { isFinished } from './solo-game.ts';

export async function listItems(): Promise<ListItem[]> {
  const [games] = await Promise.all([soloGames.list(), loadTexts('duplicate')]);
  return games
    .filter(({ value }) => !isFinished(value))
    .map((saved) => ({ key: `duplicate ${saved.id}`, group: 'turn', card: <SoloCard saved={saved} /> }));
}
