import { type DOMAttributes, type RefCallback, useCallback, useEffect, useLayoutEffect, useRef, useState } from 'react';
import { RACK_SIZE } from '../../../rules/tiles.ts';
import { type Observable, observable } from '../../lib/observable.ts';
import { squareOfElement } from '../board-view.tsx';
import { type Draft, heldAt } from './draft.ts';
import { landingSquare } from './drop-target.ts';
import type { TileAction } from './tile-actions.ts';
import type { Drag, Hand } from './use-rack-input.ts';
import { TAP_SLOP } from '../zoom-gestures.ts';
import type { Point } from '../zoom.ts';

/** Distances are in CSS pixels. A tile let go this near the rack goes on it. */
const RACK_MARGIN = 28;
const SMALL_SQUARE = 28;
/** A browser may send a click this long after a drag ends. */
const LATE_CLICK_MS = 400;

function isWithin({ x, y }: Point, box: DOMRect, margin: number): boolean {
  return x >= box.left - margin && x <= box.right + margin && y >= box.top - margin && y <= box.bottom + margin;
}

function aimAt(surface: HTMLElement, draft: Draft, id: number, event: PointerEvent): Drag & { overBoard: boolean } {
  const point = { x: event.clientX, y: event.clientY };
  const grid = surface.querySelector('.board-grid')?.getBoundingClientRect();
  const viewport = surface.querySelector('.board-viewport')?.getBoundingClientRect();
  const rack = surface.querySelector('.rack-slots')?.getBoundingClientRect();
  const along = (box: DOMRect): number =>
    (draft.board.tileSet.direction === 'rtl' ? box.right - point.x : point.x - box.left) / box.width;
  const overBoard = !!viewport && isWithin(point, viewport, 0);
  if (rack && !overBoard && isWithin(point, rack, RACK_MARGIN)) {
    const slot = Math.min(Math.max(Math.floor(along(rack) * RACK_SIZE), 0), draft.tiles.length - 1);
    return { id, slot, magnify: false, overBoard };
  }
  if (!grid || !viewport) return { id, magnify: false, overBoard };
  const { size } = draft.board.layout;
  // Past the edge of a zoomed board lie squares that cannot be seen.
  if (!overBoard && grid.width > viewport.width + 1) return { id, magnify: false, overBoard };
  const square = landingSquare(draft, id, {
    row: ((point.y - grid.top) / grid.height) * size,
    column: along(grid) * size,
  });
  const magnify = !!square && (event.pointerType === 'touch' || grid.width / size < SMALL_SQUARE);
  return { id, square, magnify, overBoard };
}

/** A tile let go away from the board goes home; one let go on a crowded part of it stays where it was. */
function dropAction({ id, square, slot, overBoard }: ReturnType<typeof aimAt>): TileAction | undefined {
  if (square) return { type: 'place', id, square };
  return overBoard ? undefined : { type: 'return', id, slot };
}

/**
 * What a press takes hold of. On the board a selected tile is in the air at once, so that a tap can be steered, unless
 * the board is zoomed and the finger may mean to pan it.
 */
function grasp(
  { draft, zoom }: Hand,
  target: EventTarget,
): { id: number; lifted: boolean; source?: Element } | undefined {
  if (!(target instanceof Element)) return undefined;
  const onRack = target.closest<HTMLElement>('[data-held]');
  if (onRack) return { id: Number(onRack.dataset.held), lifted: false };
  const square = squareOfElement(target, draft.board.layout.size);
  if (square && draft.selected !== undefined && !zoom.isZoomed()) return { id: draft.selected, lifted: true };
  const held = square && heldAt(draft, square);
  return held && { id: held.id, lifted: false, source: target.closest('.square') ?? undefined };
}

/**
 * Chrome on Android takes a quick drag for a fling even where nothing may scroll, and then swallows the next tap as the
 * one that stops it. Only cancelling the touch's moves prevents that, and React's own touch listeners are passive.
 */
function preventFlings(surface: HTMLElement, drag: Hand['drag']): () => void {
  const cancel = (event: TouchEvent): unknown => drag.get() && event.cancelable && event.preventDefault();
  surface.addEventListener('touchmove', cancel, { passive: false });
  return () => surface.removeEventListener('touchmove', cancel);
}

interface Dragging {
  /** For an element that holds the board and the rack. */
  readonly handlers: DOMAttributes<HTMLElement> & { ref: RefCallback<HTMLElement> };
  readonly pointer: Observable<Point>;
}

/** Dragging, by mouse, pen or finger alike. */
export function useDrag(hand: Hand): Dragging {
  const [pointer] = useState(() => observable<Point>({ x: 0, y: 0 }));
  const latest = useRef(hand);
  const press = useRef<AbortController>(undefined);
  const droppedAt = useRef(-Infinity);
  useLayoutEffect(() => void (latest.current = hand));
  useEffect(() => () => press.current?.abort(), []);

  const onPointerDown: DOMAttributes<HTMLElement>['onPointerDown'] = (down) => {
    droppedAt.current = -Infinity;
    // A second finger on the board makes a pinch of what began as a drag.
    if (down.isPrimary || squareOfElement(down.target, hand.draft.board.layout.size)) press.current?.abort();
    if (down.button !== 0 || !down.isPrimary) return;
    const grasped = grasp(hand, down.target);
    if (!grasped) return;
    const { id, source } = grasped;
    const { currentTarget: surface, pointerId, clientX, clientY } = down;
    const { drag } = hand;
    const controller = (press.current = new AbortController());
    let { lifted } = grasped;

    const move = (event: PointerEvent): void => {
      lifted ||= Math.hypot(event.clientX - clientX, event.clientY - clientY) > TAP_SLOP;
      if (!lifted) return;
      // Measuring comes before any change to the page, or it would force a layout.
      const aim = aimAt(surface, latest.current.draft, id, event);
      source?.toggleAttribute('data-lifted', true);
      pointer.set({ x: event.clientX, y: event.clientY });
      if (JSON.stringify(aim) !== JSON.stringify(drag.get())) drag.set(aim);
    };
    const drop = (event: PointerEvent): void => {
      const action = lifted ? dropAction(aimAt(surface, latest.current.draft, id, event)) : undefined;
      if (lifted) droppedAt.current = event.timeStamp;
      if (action) latest.current.dispatch(action);
      controller.abort();
    };
    const listen = (type: 'pointermove' | 'pointerup' | 'pointercancel', run: typeof move): void =>
      addEventListener(type, (event) => event.pointerId === pointerId && run(event), { signal: controller.signal });
    listen('pointermove', move);
    listen('pointerup', drop);
    listen('pointercancel', () => controller.abort());
    controller.signal.addEventListener('abort', () => {
      source?.removeAttribute('data-lifted');
      drag.set(undefined);
    });
    move(down.nativeEvent);
  };

  const onClickCapture: DOMAttributes<HTMLElement>['onClickCapture'] = (event) => {
    // A click made by a key has no `detail`.
    if (event.detail > 0 && event.timeStamp - droppedAt.current < LATE_CLICK_MS) event.stopPropagation();
  };
  const ref = useCallback((surface: HTMLElement) => preventFlings(surface, hand.drag), [hand.drag]);
  return { handlers: { ref, onPointerDown, onClickCapture }, pointer };
}
