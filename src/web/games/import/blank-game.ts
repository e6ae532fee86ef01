import i18next from 'i18next';
import { createGame, type Game, type GameSetup } from '../../../rules/game.ts';

/** A game with no moves yet and nameless players, under rules that let a challenge be entered. */
export function blankGame(setup: Partial<GameSetup>): Game {
  const length = setup.position?.racks.length ?? 2;
  const players = Array.from({ length }, (_, seat) => ({ name: i18next.t('analyse:player', { number: seat + 1 }) }));
  return createGame({ players, rules: { challenge: 'double' }, ...setup });
}
