/** The geometry of a zoomed board. Places are fractions of the board's side, from its top left corner. */
import type { Board } from '../../rules/board.ts';
import type { Square } from '../../rules/layout.ts';

export interface Point {
  readonly x: number;
  readonly y: number;
}

/** The part of the board that is in view: its top left corner, and how much it is enlarged. */
export interface Viewport extends Point {
  readonly scale: number;
}

export const WHOLE_BOARD: Viewport = { scale: 1, x: 0, y: 0 };

const MAX_SCALE = 3;

const clamp = (value: number, least: number, most: number): number => Math.min(Math.max(value, least), most);

function withinBoard({ scale, x, y }: Viewport): Viewport {
  return { scale, x: clamp(x, 0, 1 - 1 / scale), y: clamp(y, 0, 1 - 1 / scale) };
}

/** Enlarges by `factor`, and carries what was at `from` to `to`. Those two are fractions of the viewport. */
export function moveViewport({ scale, x, y }: Viewport, from: Point, to: Point, factor = 1): Viewport {
  const next = clamp(scale * factor, 1, MAX_SCALE);
  return withinBoard({ scale: next, x: x + from.x / scale - to.x / next, y: y + from.y / scale - to.y / next });
}

/** The least and the greatest place that some squares cover, on each axis. */
function extent({ layout: { size }, tileSet }: Board, squares: readonly Square[]): Record<keyof Point, number[]> {
  const span = (lines: number[]): number[] => [Math.min(...lines) / size, (Math.max(...lines) + 1) / size];
  return {
    x: span(squares.map(({ column }) => (tileSet.direction === 'rtl' ? size - 1 - column : column))),
    y: span(squares.map(({ row }) => row)),
  };
}

export function centredOn(board: Board, squares: readonly Square[], scale: number): Viewport {
  const { x, y } = extent(board, squares);
  return withinBoard({ scale, x: (x[0] + x[1] - 1 / scale) / 2, y: (y[0] + y[1] - 1 / scale) / 2 });
}

/** Pans no further than it takes to show some squares. If they do not all fit, their top left end is shown. */
export function revealing({ scale, ...corner }: Viewport, board: Board, squares: readonly Square[]): Viewport {
  const covered = extent(board, squares);
  const along = (axis: keyof Point): number =>
    Math.min(Math.max(corner[axis], covered[axis][1] - 1 / scale), covered[axis][0]);
  return withinBoard({ scale, x: along('x'), y: along('y') });
}
