import { type ReactNode, useEffect, useMemo } from 'react';
import type { Placement } from '../../../rules/board.ts';
import { InputError } from '../../../rules/errors.ts';
import type { TileSet } from '../../../rules/tile-set.ts';
import { letterOf } from '../../../rules/tiles.ts';
import { useLocalQuery } from '../../lib/query.ts';
import { Definition } from '../../words/definition.tsx';
import { words } from '../../worker/client.ts';
import { OverSquare } from '../board-view.tsx';
import type { Dictionary } from './table-types.ts';
import { usePreferences } from '../../lib/preferences.ts';
import { type DraftPlay, scorePlacements } from '../input/draft-play.ts';
import { type Draft, placementsIn } from '../input/draft.ts';

/** One of this browser's word lists, for a table. It starts to load at once, so that the first play need not wait. */
export function useDictionary(list: string | undefined, tileSet: TileSet): Dictionary | undefined {
  useEffect(() => {
    // A failure shows when the list is first needed.
    if (list !== undefined) words.prepare(list, tileSet).catch(() => undefined);
  }, [list, tileSet]);
  return useMemo(() => {
    if (list === undefined) return undefined;
    return {
      phonies: (asked) => words.invalid(list, tileSet, asked),
      entry: (word) => <Definition list={list} tileSet={tileSet} word={word} />,
    };
  }, [list, tileSet]);
}

export interface DraftCheck {
  readonly placements: readonly Placement[];
  readonly made?: DraftPlay;
  /** Why the tiles on the board are not a play. */
  readonly problem?: InputError;
  /** Whether each of the words is in the list, once that is known. */
  readonly valid?: readonly boolean[];
}

/** The words and score of the pending tiles. Given a dictionary, it also says which of the words are valid. */
export function useDraftCheck({ board, tiles }: Draft, bingoBonus: number, dictionary?: Dictionary): DraftCheck {
  const { coordinates } = usePreferences();
  const check = useMemo((): DraftCheck => {
    const placements = placementsIn({ tiles });
    const read = scorePlacements(board, placements, bingoBonus, coordinates);
    return read instanceof InputError ? { placements, problem: read } : { placements, made: read };
  }, [board, tiles, bingoBonus, coordinates]);

  const judge = useMemo(() => {
    if (!check.made?.play || !dictionary) return undefined;
    const formed = check.made.words.map((word) => word.tiles.map(letterOf));
    return async (): Promise<DraftCheck> => {
      const phonies = await dictionary.phonies(formed);
      return { ...check, valid: formed.map((word) => !phonies.some((phony) => phony.join() === word.join())) };
    };
  }, [check, dictionary]);
  // If it fails the score still shows, and making the play reports the failure.
  const judged = useLocalQuery(judge).value;
  return judged?.placements === check.placements ? judged : check;
}

interface ScoreBubbleProps {
  readonly check: DraftCheck;
  /** Given the board's size, the bubble of a play that runs down stands beside its square and not at the corner. */
  readonly size?: number;
}

/** The score of the pending tiles, pinned to the last of them. It is a child of the board. */
export function ScoreBubble({ check: { placements, made, valid }, size }: ScoreBubbleProps): ReactNode {
  const square = placements.toSorted((a, b) => a.row - b.row || a.column - b.column).at(-1);
  if (!made || !square) return null;
  const beside = size !== undefined && made.words.at(0)?.direction === 'down';
  return (
    <OverSquare square={square}>
      <span
        className="score-bubble"
        data-kind={valid && (valid.every(Boolean) ? 'good' : 'danger')}
        data-side={beside ? (square.column < size - 2 ? 'end' : 'start') : undefined}
      >
        {made.score}
      </span>
    </OverSquare>
  );
}
