import { useMemo } from 'react';
import { placementsOf } from '../../../rules/move.ts';
import type { Action } from '../../../rules/referee.ts';
import { reduceDraft, type TileAction } from '../input/tile-actions.ts';
import type { RackInput } from '../input/use-rack-input.ts';

/** The tiles as a move that has been made leaves them. Until it is answered, the rack can only be reordered. */
export function useLockedInput(input: RackInput, made: Action | undefined): RackInput {
  return useMemo(() => {
    if (!made) return input;
    const laid = reduceDraft(input.draft, { type: 'lay', placements: made.kind === 'play' ? placementsOf(made) : [] });
    const dispatch = (action: TileAction): void => {
      if (['shuffle', 'sort', 'move-cursor'].includes(action.type)) input.dispatch(action);
    };
    return { ...input, draft: { ...laid, outcome: input.draft.outcome }, dispatch };
  }, [input, made]);
}
