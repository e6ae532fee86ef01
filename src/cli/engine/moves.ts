import type { RankOptions } from '../../engine/engine.ts';
import { formatMove } from '../../formats/notation.ts';
import { withMoversRack } from '../../rules/position.ts';
import { formatTiles } from '../../rules/tile-text.ts';
import { formatTable, print, printJson } from '../output.ts';
import { forEachPosition, type PositionOptions } from './positions.ts';

export function moves(words: readonly string[], options: PositionOptions & RankOptions): Promise<void> {
  return forEachPosition(words, options, (position, engine) => {
    const { board } = position;
    const { count, scoreSum, moves: ranked } = engine.rankMoves(withMoversRack(position), options);
    const listed = ranked.map(({ move, score, leave, equity }) => ({
      move: formatMove(board, move, options),
      score,
      leave: formatTiles(board.tileSet, leave),
      equity: Math.round(equity * 100) / 100,
    }));
    if (options.json) return printJson({ count, scoreSum, moves: listed });
    const rows = listed.map(({ move, score, leave, equity }, index) => [
      index + 1,
      move,
      score,
      leave,
      equity.toFixed(1),
    ]);
    print(formatTable([['', 'Move', 'Score', 'Leave', 'Equity'], ...rows], 'rlrlr'));
    print(`${count} ${count === 1 ? 'play' : 'plays'} in ${engine.lexicon.name}`);
  });
}
