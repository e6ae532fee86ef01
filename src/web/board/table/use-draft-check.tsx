import { useEffect, useMemo, useState } from 'react';
import type { TileSet } from '../../../rules/tile-set.ts';
import { Definition } from '../../words/definition.tsx';
import { words } from '../../worker/client.ts';
import type { Dictionary } from './table-types.ts';
import type { Placement } from '../../../rules/board.ts';
import { InputError } from '../../../rules/errors.ts';
import type { GameRules } from '../../../rules/game-rules.ts';
import { letterOf } from '../../../rules/tiles.ts';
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

/** What the tiles laid out come to. Their words are judged only where a phony cannot be played anyway. */
export function useDraftCheck(
  { board, tiles }: Draft,
  rules: GameRules,
  dictionary: Dictionary | undefined,
): DraftCheck {
  const { coordinates } = usePreferences();
  const { bingoBonus, challenge } = rules;
  const check = useMemo((): DraftCheck => {
    const placements = placementsIn({ tiles });
    const read = scorePlacements(board, placements, bingoBonus, coordinates);
    return read instanceof InputError ? { placements, problem: read } : { placements, made: read };
  }, [board, tiles, bingoBonus, coordinates]);

  const [judged, setJudged] = useState<DraftCheck>();
  useEffect(() => {
    if (!check.made?.play || !dictionary || challenge !== 'void') return undefined;
    let wanted = true;
    const words = check.made.words.map((word) => word.tiles.map(letterOf));
    dictionary.phonies(words).then(
      (phonies) => {
        const valid = words.map((word) => !phonies.some((phony) => phony.join() === word.join()));
        if (wanted) setJudged({ ...check, valid });
      },
      // The score still shows, and making the play reports the failure.
      () => undefined,
    );
    return () => void (wanted = false);
  }, [check, dictionary, challenge]);
  return judged?.placements === check.placements ? judged : check;
}
