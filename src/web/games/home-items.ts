import { gameState } from '../../rules/game-state.ts';
import { games } from './collections.ts';
import { deviceGameItem } from './device-game-item.tsx';
import type { ListItem } from './game-groups.tsx';
import { localGamePath } from './links.ts';
import { soloSeat } from './saved-game.ts';

export async function listItems(): Promise<ListItem[]> {
  return (await games.list())
    .filter(({ value }) => gameState(value.game).phase !== 'over')
    .map(({ id, updated, value: { game } }) =>
      deviceGameItem({ to: localGamePath(id), game, seat: soloSeat(game), updated, label: 'home:onDevice' }),
    );
}
