import { type RefObject, useEffect, useLayoutEffect, useRef } from 'react';
import { squareIndex } from '../../../rules/board.ts';
import { cue, wakeSound } from '../cues.ts';
import { type Box, boxAround, boxInside, type Flight, fly, landAll, prefersStillness } from '../flight.ts';
import type { Draft } from './draft.ts';
import type { Drop } from './drag.tsx';
import { type Place, type TileMove, tileMoves } from './tile-moves.ts';
import type { RackInput } from './use-rack-input.ts';

const MOVE_MS = 200;
const DROP_MS = 110;
const DRAW_MS = 340;
const DRAW_GAP_MS = 55;
/** As `.dragged-tile` in rack.css. */
const DRAGGED_PIXELS = 50;

function flightsOf(surface: Element, { board }: Draft, moves: readonly TileMove[], drop?: Drop): Flight[] {
  const holderAt = (place: Place): Element | null =>
    surface.querySelector(
      typeof place === 'number'
        ? `button.rack-slot:nth-child(${place + 1})`
        : `.square[data-index="${squareIndex(board, place)}"]`,
    );
  const bag = surface.querySelector('[data-bag]');
  const drawn = moves.filter(({ from }) => from === undefined);
  const start = (move: TileMove): [from: Box | null | undefined, duration: number, delay?: number] => {
    if (move.id === drop?.id) return [boxAround(drop, DRAGGED_PIXELS), DROP_MS];
    if (move.from === undefined) return [bag && boxInside(bag), DRAW_MS, drawn.indexOf(move) * DRAW_GAP_MS];
    return [holderAt(move.from)?.getBoundingClientRect(), MOVE_MS];
  };
  return moves.flatMap((move) => {
    const [holder, [from, duration, delay]] = [holderAt(move.to), start(move)];
    return holder && from ? [{ holder, from, duration, delay }] : [];
  });
}

/** Shows and sounds each change to the player's tiles. New ones come out of the element marked `data-bag`, if any. */
export function useTileMotion(
  { draft, owner }: RackInput,
  surface: RefObject<HTMLElement | null>,
  takeDrop: () => Drop | undefined,
): void {
  const shown = useRef({ draft, owner });
  useLayoutEffect(() => {
    const before = shown.current;
    shown.current = { draft, owner };
    if (before.draft === draft) return;
    const drop = takeDrop();
    if (before.owner !== owner) return landAll();
    const moves = tileMoves(before.draft, draft);
    const done = draft.outcome === before.draft.outcome ? undefined : draft.outcome?.kind;
    if (done === 'arranged') cue(drop ? 'lift' : 'shuffle');
    else if (done && moves.length > 0) cue(done === 'placed' ? 'place' : 'lift');
    if (moves.length === 0 || prefersStillness()) return;
    // Measuring waits for the frame, which has to lay the page out anyway.
    requestAnimationFrame(() => {
      if (surface.current && shown.current.owner === owner) fly(flightsOf(surface.current, draft, moves, drop));
    });
  }, [draft, owner, surface, takeDrop]);

  useEffect(() => {
    const wake = (): void => void wakeSound();
    addEventListener('pointerup', wake);
    return () => {
      removeEventListener('pointerup', wake);
      landAll();
    };
  }, []);
}
