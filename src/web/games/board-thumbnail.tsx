import type { ReactNode } from 'react';
import { type Board, EMPTY } from '../../rules/board.ts';

/** The shape of a game at a glance: its tiles and its best premiums, with no letters. */
export function BoardThumbnail({ board: { layout, squares } }: { board: Board }): ReactNode {
  const { size, wordMultipliers } = layout;
  const path = (includes: (index: number) => boolean): string =>
    [...squares.keys()]
      .filter(includes)
      .map((index) => `M${index % size} ${Math.floor(index / size)}h1v1h-1z`)
      .join('');
  return (
    <svg className="board-thumbnail" viewBox={`-1 -1 ${size + 2} ${size + 2}`} aria-hidden>
      <path d={path((index) => wordMultipliers[index] > 1)} />
      <path d={path((index) => squares[index] !== EMPTY)} />
    </svg>
  );
}
