import { type RefObject, useEffectEvent, useLayoutEffect, useRef } from 'react';
import { squareIndex } from '../../../rules/board.ts';
import type { GameState, LastPlay } from '../../../rules/game-state.ts';
import type { SheetRow } from '../../../rules/game-view.ts';
import { placementsOf } from '../../../rules/move.ts';
import { type Cue, cue } from '../cues.ts';
import { boxInside, fly, prefersStillness } from '../flight.ts';
import { isWonBy } from './result-text.ts';

const ARRIVAL_MS = 380;
const ARRIVAL_GAP_MS = 65;

/** The tiles of a play come one by one from its player's score. */
function flyIn(boardBox: Element | null, { seat, play, before }: LastPlay): void {
  const player = boardBox?.closest('.table')?.querySelectorAll('.player')[seat];
  if (!player) return;
  const from = boxInside(player);
  fly(
    placementsOf(play).flatMap((square, order) => {
      const holder = boardBox.querySelector(`[data-index="${squareIndex(before.board, square)}"]`);
      return holder ? [{ holder, from, duration: ARRIVAL_MS, delay: order * ARRIVAL_GAP_MS }] : [];
    }),
  );
}

function cueFor(state: GameState, seat: number | undefined, isOwn: boolean): Cue {
  if (state.result) return isWonBy(state, seat) ? 'win' : 'end';
  return !isOwn && seat === state.turn ? 'turn' : 'play';
}

/** Sounds each move once, and flies another player's in. On opening a game, a play that awaits an answer flies in too. */
export function useMoveEffects(
  state: GameState,
  rows: readonly SheetRow[],
  seat: number | undefined,
  boardBox: RefObject<HTMLElement | null>,
): void {
  const shown = useRef<{ rows: number; seat?: number }>(undefined);
  const onChange = useEffectEvent(() => {
    const before = shown.current;
    shown.current = { rows: rows.length, seat };
    const fresh = before ? rows.slice(before.rows) : rows.slice(-1).filter(() => seat === state.turn);
    if (fresh.length === 0) return;
    // On a shared device the seat is given up with the move.
    const viewer = before ? before.seat : seat;
    if (before) cue(cueFor(state, seat, fresh.at(-1)?.event.seat === viewer));
    const { lastPlay, result } = state;
    const arrived = lastPlay && lastPlay.seat !== viewer && fresh.some(({ event }) => event.kind === 'play');
    if (arrived && !result && !prefersStillness()) requestAnimationFrame(() => flyIn(boardBox.current, lastPlay));
  });
  useLayoutEffect(() => onChange(), [rows.length, seat]);
}
