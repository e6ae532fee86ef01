import type { Engine, Ranking, RankOptions } from '../../engine/engine.ts';
import { chooseAction, chooseMove, makesSlur, type PlayerOptions } from '../../engine/players.ts';
import type { Action } from '../../rules/referee.ts';
import type { Game } from '../../rules/game.ts';
import type { Move } from '../../rules/move.ts';
import type { Position } from '../../rules/position.ts';
import type { TileSet } from '../../rules/tile-set.ts';
import { openCrew } from './crews.ts';
import { openEngine } from './engines.ts';

/** How many more moves are ranked than asked for, to stand in for those that are left out. */
const SPARE_MOVES = 50;

/** Only the champion searches, so the other levels start no threads. */
function withCrew(engine: Engine, options: PlayerOptions): PlayerOptions {
  return options.level === 'champion' ? { ...options, crew: openCrew(engine) } : options;
}

export const service = {
  /** Builds the engine for a list ahead of its first use. */
  async prepare(list: string, tileSet?: TileSet): Promise<void> {
    await openEngine(list, tileSet);
  },

  /** `avoidSlurs` is for hints, where a move is being recommended and not just listed. */
  async rankMoves(
    list: string,
    position: Position,
    { avoidSlurs, top, sort }: RankOptions & { readonly avoidSlurs?: boolean } = {},
  ): Promise<Ranking> {
    const engine = await openEngine(list, position.board.tileSet);
    if (!avoidSlurs) return engine.rankMoves(position, { top, sort });
    const ranking = engine.rankMoves(position, { top: top && top + SPARE_MOVES, sort });
    return { ...ranking, moves: ranking.moves.filter(({ move }) => !makesSlur(position.board, move)).slice(0, top) };
  },

  async chooseMove(list: string, position: Position, options: PlayerOptions): Promise<Move> {
    const engine = await openEngine(list, position.board.tileSet);
    return chooseMove(engine, position, withCrew(engine, options));
  },

  /** What the computer does on its turn: a move, a challenge, or accepting that the game is over. */
  async chooseAction(list: string, game: Game, options: PlayerOptions): Promise<Action> {
    const engine = await openEngine(list, game.tileSet);
    return chooseAction(engine, game, { now: Date.now(), ...withCrew(engine, options) });
  },
};
