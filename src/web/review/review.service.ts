import type { Game } from '../../rules/game.ts';
import type { Move } from '../../rules/move.ts';
import type { Position } from '../../rules/position.ts';
import { mapReplies } from '../../study/review/reasons.ts';
import { reviewGame, type ReviewOptions } from '../../study/review/review.ts';
import type { Replies, Review } from '../../study/review/types.ts';
import { openPool } from '../worker/pool.ts';
import { openEngine } from '../worker/engines.ts';

export const service = {
  async review(
    list: string,
    game: Game,
    options: Pick<ReviewOptions, 'rollouts' | 'only' | 'avoidSlurs'>,
    signal?: AbortSignal,
    onProgress?: (review: Review) => void,
  ): Promise<Review> {
    const engine = await openEngine(list, game.tileSet);
    // One turn is over before more threads would have started.
    const pool = options.only === undefined ? openPool(engine) : undefined;
    return reviewGame(engine, game, { ...options, pool, signal, onProgress });
  },

  async replies(list: string, position: Position, move: Move): Promise<Replies> {
    return mapReplies(await openEngine(list, position.board.tileSet), position, move);
  },
};
