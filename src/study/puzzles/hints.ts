/** Hints come in steps: what kind of move it is, where it goes, how it starts, and then the move. */
import type { Placement } from '../../rules/board.ts';
import { type Move, placementsOf } from '../../rules/move.ts';

export const HINT_STEPS = ['kind', 'place', 'start', 'move'] as const;
export type HintStep = (typeof HINT_STEPS)[number];

export function stepsFor(move: Move): readonly HintStep[] {
  if (move.kind !== 'play') return move.kind === 'pass' ? ['move'] : ['kind', 'move'];
  return placementsOf(move).length > 1 ? HINT_STEPS : ['kind', 'place', 'move'];
}

/** The squares that a step points to, and the tiles that it gives away. */
export function revealed(move: Move, step: HintStep | undefined): { squares: Placement[]; tiles: Placement[] } {
  const all = move.kind === 'play' && step && step !== 'kind' ? placementsOf(move) : [];
  const shown = step === 'move' ? all.length : step === 'start' ? Math.ceil(all.length / 4) : 0;
  return { squares: all.slice(shown), tiles: all.slice(0, shown) };
}
