/* oxlint-disable jsx-a11y/prefer-tag-over-role -- the board is laid out by CSS Grid, not as a table */
import {
  type CSSProperties,
  type KeyboardEvent,
  memo,
  type ReactNode,
  startTransition,
  type SyntheticEvent,
  useEffect,
  useRef,
  useState,
} from 'react';
import { type Board, EMPTY, isOnBoard, type Placement, squareIndex } from '../../rules/board.ts';
import { type Coordinates, type Origin } from '../../rules/coordinates.ts';
import type { Square } from '../../rules/layout.ts';
import { BoardFrame, useReveal } from './board-frame.tsx';
import { useBoardLabels } from './labels.ts';
import { SquareCell, type SquareMark } from './square.tsx';
import type { TileLook } from './tile.tsx';
import { useZoom, type Zoom } from './zoom.tsx';
import './board.css';

export interface BoardViewProps {
  readonly board: Board;
  readonly coordinates?: Coordinates;
  /** The player's own tiles, laid out but not played. */
  readonly pending?: readonly Placement[];
  /** A suggested play, drawn in outline. */
  readonly preview?: readonly Placement[];
  /** The squares of the latest play. */
  readonly lastPlay?: readonly Square[];
  /** Where the next letter goes. The keyboard's focus follows it. */
  readonly cursor?: Origin;
  /** By `squareIndex`. */
  readonly marks?: ReadonlyMap<number, SquareMark>;
  /** Needed only if a `ZoomButton` is to work this board. */
  readonly zoom?: Zoom;
  /** The id of an element that explains the keys. */
  readonly describedBy?: string;
  /** A square was clicked, tapped, or chosen with Space or Enter. */
  readonly onSquare?: (square: Square) => void;
  /** The keyboard's focus was moved to a square. */
  readonly onNavigate?: (square: Square) => void;
  /** Drawn over the grid; see `OverSquare`. */
  readonly children?: ReactNode;
}

function squareAt(index: number, size: number): Square {
  return { row: Math.floor(index / size), column: index % size };
}

/** The square that an element of a board belongs to. */
export function squareOfElement(element: EventTarget | null, size: number): Square | undefined {
  const cell = element instanceof Element ? element.closest<HTMLElement>('[role="gridcell"][data-index]') : null;
  return cell ? squareAt(Number(cell.dataset.index), size) : undefined;
}

function squareAfterKey({ layout: { size }, tileSet }: Board, from: Square, key: string): Square | undefined {
  const right = tileSet.direction === 'rtl' ? -1 : 1;
  const moves: Record<string, Partial<Square> | undefined> = {
    ArrowLeft: { column: from.column - right },
    ArrowRight: { column: from.column + right },
    ArrowUp: { row: from.row - 1 },
    ArrowDown: { row: from.row + 1 },
    Home: { column: 0 },
    End: { column: size - 1 },
    PageUp: { row: 0 },
    PageDown: { row: size - 1 },
  };
  return moves[key] && { ...from, ...moves[key] };
}

/** A board that knows no rules: it draws what it is given, as wide as its parent, and reports the squares chosen. */
export const BoardView = memo(function BoardView(props: BoardViewProps): ReactNode {
  const { board, coordinates = 'standard', pending = [], preview = [], lastPlay = [], cursor, marks } = props;
  const { layout, tileSet } = board;
  const { size } = layout;
  const labels = useBoardLabels(tileSet);
  const grid = useRef<HTMLDivElement>(null);
  const [visited, setVisited] = useState({ square: layout.start, focused: false });
  const cursorIndex = cursor && squareIndex(board, cursor);
  const resting = (!visited.focused && cursor) || visited.square;
  const tabStop = squareIndex(board, isOnBoard(board, resting) ? resting : layout.start);

  const ownZoom = useZoom();
  const zoom = props.zoom ?? ownZoom;
  const marked = [...(marks?.keys() ?? [])].map((index) => squareAt(index, size));
  // Of those that change together, the later here has the last word.
  useReveal(zoom, board, [layout.start]);
  useReveal(zoom, board, lastPlay);
  useReveal(zoom, board, marked.length <= size ? marked : []);
  useReveal(zoom, board, preview);
  useReveal(zoom, board, pending);
  useReveal(zoom, board, cursor ? [cursor] : []);

  // Moving the focus lays the page out, so it waits for the frame, which has to do that anyway.
  const focusLags = useRef(false);
  useEffect(() => {
    const element = grid.current;
    if (cursorIndex === undefined || !element?.contains(document.activeElement)) return undefined;
    focusLags.current = true;
    const frame = requestAnimationFrame(() => {
      focusLags.current = false;
      if (element.contains(document.activeElement)) focusSquare(element, cursorIndex);
    });
    return () => {
      focusLags.current = false;
      cancelAnimationFrame(frame);
    };
  }, [cursorIndex]);

  const squareOf = (event: SyntheticEvent): Square | undefined => squareOfElement(event.target, size);
  const choose = (square: Square | undefined): void => square && props.onSquare?.(square);
  const onKeyDown = (event: KeyboardEvent<HTMLElement>): void => {
    if (event.defaultPrevented || event.altKey || event.metaKey) return;
    const from = focusLags.current && cursor ? { row: cursor.row, column: cursor.column } : squareOf(event);
    const to = from && squareAfterKey(board, from, event.key);
    if (!to && event.key !== ' ' && event.key !== 'Enter') return;
    event.preventDefault();
    if (!to) choose(from);
    else if (isOnBoard(board, to)) {
      zoom.reveal(board, [to]);
      focusSquare(event.currentTarget, squareIndex(board, to));
      props.onNavigate?.(to);
    }
  };

  const loose = new Map<number, { tile: number; look: TileLook }>();
  for (const placement of preview) loose.set(squareIndex(board, placement), { tile: placement.tile, look: 'preview' });
  for (const placement of pending) loose.set(squareIndex(board, placement), { tile: placement.tile, look: 'pending' });
  const latest = new Map(lastPlay.map((square, order) => [squareIndex(board, square), order]));
  const cell = (index: number): ReactNode => {
    const standing = board.squares[index];
    const order = latest.get(index);
    const played = order === undefined ? 'plain' : 'last';
    return (
      <SquareCell
        key={index}
        layout={layout}
        tileSet={tileSet}
        labels={labels}
        coordinates={coordinates}
        index={index}
        tile={loose.get(index)?.tile ?? standing}
        look={loose.get(index)?.look ?? (standing === EMPTY ? undefined : played)}
        order={order}
        cursor={index === cursorIndex ? cursor?.direction : undefined}
        mark={marks?.get(index)}
        tabStop={index === tabStop}
      />
    );
  };
  const lines = Array.from({ length: size }, (_, line) => line);

  return (
    <BoardFrame board={board} coordinates={coordinates} zoom={zoom}>
      {/* oxlint-disable-next-line jsx-a11y/interactive-supports-focus -- its cells take the focus */}
      <div
        ref={grid}
        className="board-grid"
        role="grid"
        data-quick-taps
        aria-label={labels.plain('board')}
        aria-describedby={props.describedBy}
        onClick={(event) => choose(squareOf(event))}
        onKeyDown={onKeyDown}
        onFocus={(event) => {
          const square = squareOf(event);
          if (square) startTransition(() => setVisited({ square, focused: true }));
        }}
        onBlur={(event) => {
          if (event.currentTarget.contains(event.relatedTarget)) return;
          setVisited({ square: squareOf(event) ?? visited.square, focused: false });
        }}
      >
        {lines.map((row) => (
          <div key={row} role="row">
            {lines.map((column) => cell(row * size + column))}
          </div>
        ))}
      </div>
      {props.children}
    </BoardFrame>
  );
});

function focusSquare(grid: HTMLElement, index: number): void {
  grid.querySelector<HTMLElement>(`[data-index="${index}"]`)?.focus();
}

/** A box the size of a square, over that square, for a child of `BoardView`. Inside it one em is one square. */
export function OverSquare(props: { square: Square; className?: string; children?: ReactNode }): ReactNode {
  const { square, className = '', children } = props;
  const style = { '--row': square.row, '--column': square.column } as CSSProperties;
  return (
    <div className={`over-square ${className}`} style={style} aria-hidden>
      {children}
    </div>
  );
}
