import type { CSSProperties, ReactNode } from 'react';
import { EMPTY } from '../../rules/board.ts';
import { getLayout } from '../../rules/layout.ts';
import { getTileSet } from '../../rules/tile-sets.ts';
import { parseWord } from '../../rules/tile-text.ts';
import { useBoardWords } from '../board/board-words.ts';
import '../board/board.css';
import { SquareFace } from '../board/square.tsx';

/** The middle of a board, from its fifth row and fourth column. Lower case marks the play being made. */
const PICTURE = ['.........', '.W.......', '.O....F..', '.rackful.', '.D....N..', '.S.......', '.........'];
const CORNER = { row: 4, column: 3 };

/** A few words on a piece of the real board. */
export function HeroBoard(): ReactNode {
  const layout = getLayout('standard');
  const tileSet = getTileSet('english');
  const words = useBoardWords(tileSet);
  const squares = PICTURE.flatMap((line, row) =>
    Array.from(line, (mark, column) => {
      const index = (CORNER.row + row) * layout.size + CORNER.column + column;
      const tile = mark === '.' ? EMPTY : parseWord(tileSet, mark)[0];
      const look = mark === '.' ? undefined : mark === mark.toLowerCase() ? 'trial' : 'plain';
      return <SquareFace key={index} {...{ layout, tileSet, words, index, tile }} look={look} />;
    }),
  );
  return (
    <div className="board hero-board" aria-hidden>
      <div style={{ '--columns': PICTURE[0].length } as CSSProperties}>{squares}</div>
    </div>
  );
}
