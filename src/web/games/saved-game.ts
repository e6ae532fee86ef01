import i18next from 'i18next';
import { viewOf } from '../../rules/game-view.ts';
import type { Game } from '../../rules/game.ts';
import { formatGcg } from '../../formats/gcg/format.ts';
import { downloadFile } from '../storage/files.ts';
import { peopleOf } from '../play/local-game.ts';

export function gamePath(id: string): string {
  return `/play?game=${encodeURIComponent(id)}`;
}

export function analysisPath(id: string): string {
  return `/analyse?game=${encodeURIComponent(id)}`;
}

export function gameTitle({ players }: Game): string {
  return players.map(({ name }) => name).join(players.length === 2 ? ` ${i18next.t('play:versus')} ` : ', ');
}

/** Saves a game as GCG. Until it is over, the file holds no rack but that of a person who plays alone. */
export function exportGame(game: Game): void {
  const people = peopleOf(game);
  const names = game.players.map(({ name }) => name.slice(0, 20)).join('-');
  downloadFile(`${names}.gcg`, formatGcg(viewOf(game, people.length === 1 ? people[0] : undefined)));
}
