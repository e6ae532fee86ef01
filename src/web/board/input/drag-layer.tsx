import { memo, type ReactNode, useDeferredValue, useLayoutEffect, useRef } from 'react';
import { EMPTY, isOnBoard, squareIndex, tileAt } from '../../../rules/board.ts';
import { type Coordinates, formatSquare } from '../../../rules/coordinates.ts';
import type { Square } from '../../../rules/layout.ts';
import { type Observable, useObservable } from '../../lib/observable.ts';
import { OverSquare } from '../board-view.tsx';
import { useBoardWords } from '../labels.ts';
import { type Draft, heldAt, type HeldTile } from './draft.ts';
import { SquareFace } from '../square.tsx';
import { TileFace } from '../tile.tsx';
import type { Hand } from './use-rack-input.ts';
import type { Point } from '../zoom.ts';

/** The tile in the air, or over small squares a magnifier that shows where it will land. */
export function DragLayer(props: { hand: Hand; pointer: Observable<Point>; coordinates: Coordinates }): ReactNode {
  const { hand, pointer, coordinates } = props;
  const drag = useObservable(hand.drag);
  const held = hand.draft.tiles.find(({ id }) => id === drag?.id);
  // The magnifier's squares are drawn in a task of their own, and never hold up the pointer.
  const centre = useDeferredValue(drag?.magnify ? drag.square : undefined);
  const layer = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    const follow = (): void => {
      const { x, y } = pointer.get();
      layer.current?.style.setProperty('--x', `${x}px`);
      layer.current?.style.setProperty('--y', `${y}px`);
    };
    follow();
    return pointer.subscribe(follow);
  });
  if (!drag || !held) return null;
  return drag.magnify && drag.square ? (
    <div key="loupe" ref={layer} className="loupe" dir={hand.draft.board.tileSet.direction} aria-hidden>
      <div className="loupe-squares">{centre && <Neighbourhood draft={hand.draft} held={held} centre={centre} />}</div>
      <span className="loupe-name">{formatSquare(drag.square, coordinates)}</span>
    </div>
  ) : (
    <div key="tile" ref={layer} className="flying-tile" aria-hidden>
      <TileFace tileSet={hand.draft.board.tileSet} tile={held.tile} />
    </div>
  );
}

const Neighbourhood = memo(function Neighbourhood(props: { draft: Draft; held: HeldTile; centre: Square }): ReactNode {
  const { draft, held, centre } = props;
  const { board } = draft;
  const words = useBoardWords(board.tileSet);
  const steps = [-1, 0, 1].flatMap((down) => [-2, -1, 0, 1, 2].map((along) => [down, along]));
  return steps.map(([down, along], key) => {
    const square = { row: centre.row + down, column: centre.column + along };
    if (!isOnBoard(board, square)) return <div key={key} />;
    const lying = heldAt(draft, square);
    const own = down === 0 && along === 0 ? held : lying === held ? undefined : lying;
    const standing = tileAt(board, square);
    return (
      <SquareFace
        key={key}
        layout={board.layout}
        tileSet={board.tileSet}
        words={words}
        index={squareIndex(board, square)}
        tile={own?.tile ?? standing}
        look={own ? 'trial' : standing === EMPTY ? undefined : 'plain'}
      />
    );
  });
});

/** Rings the square where the tile in the air will land. */
export function LandingMark({ drag }: Pick<Hand, 'drag'>): ReactNode {
  const square = useObservable(drag)?.square;
  return square && <OverSquare square={square} className="landing-mark" />;
}
