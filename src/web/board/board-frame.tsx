import { type CSSProperties, memo, type ReactNode, useEffect, useEffectEvent, useLayoutEffect, useRef } from 'react';
import type { Board } from '../../rules/board.ts';
import { columnName, type Coordinates, rowName } from '../../rules/coordinates.ts';
import type { Square } from '../../rules/layout.ts';
import { listenForZoom, type Zoom } from './zoom.tsx';

interface BoardFrameProps {
  readonly board: Board;
  readonly coordinates: Coordinates;
  readonly zoom: Zoom;
  readonly children: ReactNode;
}

/** The rulers, and the viewport through which the squares are seen. The rulers stay in view however it is zoomed. */
export function BoardFrame({ board: { layout, tileSet }, coordinates, zoom, children }: BoardFrameProps): ReactNode {
  const frame = useRef<HTMLDivElement>(null);
  const viewport = useRef<HTMLDivElement>(null);
  useEffect(() => listenForZoom(viewport.current!, zoom), [zoom]);
  useLayoutEffect(() => {
    const element = frame.current!;
    const parts = element.querySelectorAll<HTMLElement>('.board-field, .board-ruler');
    const draw = (): void => {
      element.toggleAttribute('data-zoomed', zoom.isZoomed());
      for (const [name, value] of Object.entries(zoom.viewport.get())) {
        for (const part of parts) part.style.setProperty(`--zoom-${name}`, String(value));
      }
    };
    draw();
    return zoom.viewport.subscribe(draw);
  }, [zoom]);
  return (
    <div className="board" dir={tileSet.direction} style={{ '--size': layout.size } as CSSProperties}>
      <div ref={frame} className="board-frame">
        <Rulers size={layout.size} coordinates={coordinates} />
        <div ref={viewport} className="board-viewport">
          <div className="board-field">{children}</div>
        </div>
      </div>
    </div>
  );
}

const Rulers = memo(function Rulers({ size, coordinates }: { size: number; coordinates: Coordinates }): ReactNode {
  return [columnName, rowName].map((name, axis) => (
    <div key={axis} className={axis === 0 ? 'board-columns' : 'board-rows'} aria-hidden>
      <div className="board-ruler">
        {Array.from({ length: size }, (_, line) => (
          <span key={line}>{name(line, coordinates)}</span>
        ))}
      </div>
    </div>
  ));
});

/** Brings squares into view whenever they become other squares. */
export function useReveal(zoom: Zoom, board: Board, squares: readonly Square[]): void {
  const reveal = useEffectEvent(() => zoom.reveal(board, squares));
  const places = squares.map(({ row, column }) => `${row} ${column}`).join();
  useLayoutEffect(() => {
    if (places !== '') reveal();
  }, [places]);
}
