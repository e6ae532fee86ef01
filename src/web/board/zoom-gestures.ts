import type { Zoom } from './use-zoom.ts';
import { moveViewport, type Point, WHOLE_BOARD } from './zoom.ts';

/** In CSS pixels. A press that moves less than this is a tap. */
export const TAP_SLOP = 8;
/** A pinch that ends below this scale was meant to show the whole board. */
const NEARLY_WHOLE = 1.1;

const pointOf = ({ clientX, clientY }: MouseEvent): Point => ({ x: clientX, y: clientY });
const distance = (a: Point, b: Point): number => Math.hypot(a.x - b.x, a.y - b.y);
const midpoint = (a: Point, b: Point): Point => ({ x: (a.x + b.x) / 2, y: (a.y + b.y) / 2 });

/**
 * Two fingers zoom and pan. On a zoomed board so do one finger, the mouse and the wheel, save that a press on one of the
 * player's own tiles drags the tile. It listens until the returned function is called.
 */
export function listenForZoom(element: HTMLElement, { viewport, isZoomed }: Zoom): () => void {
  const pointers = new Map<number, Point>();
  let state: 'pressed' | 'holding-tile' | 'moved' = 'pressed';

  const move = (from: Point, to: Point, factor?: number): void => {
    const { left, top, width, height } = element.getBoundingClientRect();
    const inside = ({ x, y }: Point): Point => ({ x: (x - left) / width, y: (y - top) / height });
    viewport.set(moveViewport(viewport.get(), inside(from), inside(to), factor));
  };
  const onDown = (event: PointerEvent): void => {
    if (event.isPrimary) pointers.clear();
    if (event.button !== 0 || pointers.size === 2) return;
    pointers.set(event.pointerId, pointOf(event));
    const onTile = (event.target as Element).closest('.square')?.querySelector('[data-look="trial"]');
    state = pointers.size === 2 ? 'moved' : onTile ? 'holding-tile' : 'pressed';
  };
  const onMove = (event: PointerEvent): void => {
    const from = pointers.get(event.pointerId);
    if (!from) return;
    const to = pointOf(event);
    if (state === 'pressed' && isZoomed() && distance(from, to) > TAP_SLOP) state = 'moved';
    if (state !== 'moved') return;
    const other = [...pointers.values()].find((point) => point !== from);
    pointers.set(event.pointerId, to);
    if (!other) move(from, to);
    else move(midpoint(from, other), midpoint(to, other), distance(to, other) / Math.max(distance(from, other), 1));
  };
  const onUp = ({ pointerId }: PointerEvent): void => {
    if (pointers.delete(pointerId) && viewport.get().scale < NEARLY_WHOLE) viewport.set(WHOLE_BOARD);
  };
  const onWheel = (event: WheelEvent): void => {
    if (!isZoomed() || event.ctrlKey) return;
    event.preventDefault();
    move({ x: event.deltaX, y: event.deltaY }, { x: 0, y: 0 });
  };
  // One finger may scroll the page, and `touch-action` cannot allow that without giving two fingers to the browser too.
  const keepPinch = (event: TouchEvent): unknown => pointers.size === 2 && event.cancelable && event.preventDefault();
  // A click made by a key has no `detail`.
  const dropClick = (event: MouseEvent): unknown => state === 'moved' && event.detail > 0 && event.stopPropagation();

  const listening = new AbortController();
  const { signal } = listening;
  element.addEventListener('pointerdown', onDown, { signal });
  addEventListener('pointermove', onMove, { signal });
  addEventListener('pointerup', onUp, { signal });
  addEventListener('pointercancel', onUp, { signal });
  element.addEventListener('wheel', onWheel, { signal, passive: false });
  element.addEventListener('touchmove', keepPinch, { signal, passive: false });
  element.addEventListener('click', dropClick, { signal, capture: true });
  return () => listening.abort();
}
