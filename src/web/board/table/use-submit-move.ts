import { useRef, useState } from 'react';
import type { Action } from '../../../rules/referee.ts';
import { cue } from '../cues.ts';
import type { Draft } from '../input/draft.ts';
import type { RackInput } from '../input/use-rack-input.ts';
import type { GameTableProps } from './table-types.ts';

interface MoveSubmitter {
  readonly send: (action: Action) => void;
  readonly refuse: (error: unknown) => void;
  readonly sending: boolean;
  /** Why the last move failed. It is forgotten as soon as a tile moves. */
  readonly refusal?: unknown;
}

/** Sends one move at a time to the referee. */
export function useSubmitMove({ draft, dispatch }: RackInput, onAction: GameTableProps['onAction']): MoveSubmitter {
  const [sending, setSending] = useState(false);
  const [refused, setRefused] = useState<{ error: unknown; tiles: Draft['tiles'] }>();
  const inFlight = useRef(false);
  const refuse = (error: unknown): void => {
    cue('refuse');
    setRefused({ error, tiles: draft.tiles });
  };
  const send = (action: Action): void => {
    if (inFlight.current || !onAction) return;
    inFlight.current = true;
    setSending(true);
    setRefused(undefined);
    // Tiles that were played leave the draft when the game shows them; any others are taken off the board.
    const tidy = (): void => {
      if (action.kind !== 'play') dispatch({ type: 'recall' });
    };
    void onAction(action)
      .then(tidy, refuse)
      .finally(() => {
        inFlight.current = false;
        setSending(false);
      });
  };
  return { send, refuse, sending, refusal: refused?.tiles === draft.tiles ? refused.error : undefined };
}
