import i18next from 'i18next';
import { formatGcg } from '../../formats/gcg/format.ts';
import { viewOf } from '../../rules/game-view.ts';
import type { Game } from '../../rules/game.ts';
import { downloadFile } from '../storage/files.ts';

/** The seats that people play. */
export function peopleOf({ players }: Game): number[] {
  return [...players.keys()].filter((seat) => players[seat].level === undefined);
}

/** The seat of the one person in a game against the computer. People who share a device have none. */
export function soloSeat(game: Game): number | undefined {
  const people = peopleOf(game);
  return people.length === 1 ? people[0] : undefined;
}

export function gameTitle({ players }: Game): string {
  return players.map(({ name }) => name).join(players.length === 2 ? ` ${i18next.t('play:versus')} ` : ', ');
}

/** Saves a game as GCG. Until it is over, the file holds no rack but that of a person who plays alone. */
export function exportGame(game: Game): void {
  const names = game.players.map(({ name }) => name.slice(0, 20)).join('-');
  downloadFile(`${names}.gcg`, formatGcg(viewOf(game, soloSeat(game))));
}
