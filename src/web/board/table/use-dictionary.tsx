import { useEffect, useMemo } from 'react';
import type { TileSet } from '../../../rules/tile-set.ts';
import { Definition } from '../../words/definition.tsx';
import { words } from '../../worker/client.ts';
import type { Dictionary } from './table-types.ts';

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
