/** What a step of a hint says, and what it shows on the board. */
import type { TFunction } from 'i18next';
import { formatMove } from '../../formats/notation.ts';
import { type Board, squareIndex } from '../../rules/board.ts';
import { type Coordinates, formatSquare } from '../../rules/coordinates.ts';
import { type Move, tilesUsed } from '../../rules/move.ts';
import { formatTiles } from '../../rules/tile-text.ts';
import { letterOf, RACK_SIZE } from '../../rules/tiles.ts';
import { type HintStep, revealed } from '../../study/puzzles/puzzle.ts';
import type { BoardViewProps } from '../board/board-view.tsx';

export interface Hint extends Pick<BoardViewProps, 'marks' | 'preview'> {
  readonly text: string;
}

export interface Hinted {
  readonly board: Board;
  readonly move: Move;
  readonly score: number;
}

function textOf(t: TFunction, { board, move, score }: Hinted, step: HintStep, coordinates: Coordinates): string {
  const count = tilesUsed(move).length;
  if (move.kind === 'pass') return t('coach:hint.pass');
  if (move.kind === 'exchange') {
    const tiles = formatTiles(board.tileSet, move.tiles);
    return step === 'kind' ? t('coach:hint.exchange') : t('coach:hint.exchangeTiles', { tiles });
  }
  // In a sentence a blank's lower case would look like a slip. The board shows which tile it is.
  const plain = { ...move, tiles: move.tiles.map(letterOf) };
  const { squares, tiles } = revealed(plain, step);
  switch (step) {
    case 'kind':
      return count === RACK_SIZE ? t('coach:hint.bingo', { score }) : t('coach:hint.tiles', { count, score });
    case 'place':
      return t(`coach:hint.${move.direction}`, { square: formatSquare(squares[0], coordinates) });
    case 'start':
      return t('coach:hint.start', {
        tiles: formatTiles(
          board.tileSet,
          tiles.map(({ tile }) => tile),
        ),
      });
    case 'move':
      return t('coach:hint.move', { move: formatMove(board, plain, { coordinates }), score });
  }
}

export function hintAt(t: TFunction, hinted: Hinted, step: HintStep, coordinates: Coordinates): Hint {
  const { squares, tiles } = revealed(hinted.move, step);
  const mark = { heat: 0.6, description: t('coach:hint.square') };
  return {
    text: textOf(t, hinted, step, coordinates),
    marks: new Map(squares.map((square) => [squareIndex(hinted.board, square), mark])),
    preview: tiles,
  };
}
