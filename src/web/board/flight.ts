/**
 * Shows a tile flying to where it already is. A copy flies, and the tile itself is only transparent meanwhile, so every
 * tap lands as it would with no motion.
 */

export type Box = Pick<DOMRect, 'x' | 'y' | 'width' | 'height'>;

export const EASING = 'cubic-bezier(0.2, 0.8, 0.2, 1)';

/** How much of its square or its slot a tile fills. */
const TILE_SHARE = 0.94;

const flights = new Set<Animation>();

export function prefersStillness(): boolean {
  return matchMedia('(prefers-reduced-motion: reduce)').matches;
}

export function boxAround({ x, y }: Pick<Box, 'x' | 'y'>, side: number): Box {
  return { x: x - side / 2, y: y - side / 2, width: side, height: side };
}

/** A small box in the middle of an element, for tiles to come out of. */
export function boxInside(element: Element): Box {
  const { x, y, width, height } = element.getBoundingClientRect();
  return boxAround({ x: x + width / 2, y: y + height / 2 }, height / 3);
}

export interface Flight {
  /** The square or the slot that holds the tile. */
  readonly holder: Element;
  readonly from: Box;
  readonly duration: number;
  readonly delay?: number;
}

export function fly(all: readonly Flight[]): void {
  // Measuring comes before any change to the page, or each would force a layout.
  const boxes = all.map(({ holder }) => holder.getBoundingClientRect());
  for (const [index, { holder, from, duration, delay = 0 }] of all.entries()) {
    const [tile, to] = [holder.querySelector('.tile'), boxes[index]];
    if (!tile || to.width === 0) continue;
    const copy = Object.assign(document.createElement('div'), { className: 'flying-tile' });
    copy.style.fontSize = `${to.width * TILE_SHARE}px`;
    copy.append(tile.cloneNode(true));
    document.body.append(copy);
    const at = ({ x, y, width, height }: Box): Keyframe => ({
      transform: `translate(${x + width / 2}px, ${y + height / 2}px) scale(${width / to.width})`,
      opacity: 1,
    });
    const hiding = tile.animate({ opacity: [0, 0] }, delay + duration);
    const flight = copy.animate([at(from), at(to)], { duration, delay, easing: EASING, fill: 'forwards' });
    flights.add(flight);
    flight.addEventListener('finish', () => {
      flights.delete(flight);
      hiding.cancel();
      copy.remove();
    });
  }
}

/** Ends every flight, as when a rack must no longer be seen. */
export function landAll(): void {
  for (const flight of flights) flight.finish();
}
