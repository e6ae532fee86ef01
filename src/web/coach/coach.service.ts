import { analyse } from '../../engine/champion/analyse.ts';
import { makesSlur } from '../../engine/players.ts';
import { moverPosition } from '../../rules/game-view.ts';
import type { Game } from '../../rules/game.ts';
import type { Move } from '../../rules/move.ts';
import { openEngine } from '../worker/engines.ts';

export const service = {
  async bestMove(
    list: string,
    game: Game,
    rollouts: number,
    avoidSlurs: boolean,
  ): Promise<{ move: Move; score: number }> {
    const position = moverPosition(game);
    const isAcceptable = (move: Move): boolean => !avoidSlurs || !makesSlur(position.board, move);
    const options = { rollouts, breadth: 1, isAcceptable };
    return (await analyse(await openEngine(list, game.tileSet), position, options)).candidates[0];
  },
};
