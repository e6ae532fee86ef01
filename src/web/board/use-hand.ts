import { useCallback, useMemo, useState } from 'react';
import type { Board } from '../../rules/board.ts';
import type { Square } from '../../rules/layout.ts';
import { rackTileOf, sortTiles, type Tile } from '../../rules/tiles.ts';
import { type Observable, observable } from '../app/observable.ts';
import { createDraft, type Draft } from './draft.ts';
import { reduceDraft, type TileAction } from './tile-actions.ts';

/** A tile in the air, and where it would land. */
export interface Drag {
  readonly id: number;
  readonly square?: Square;
  readonly slot?: number;
  /** The square is small or under a finger, so it is shown enlarged. */
  readonly magnify: boolean;
}

/** A player's tiles. A drag lives outside React's state, so that only the few parts that show it are drawn again. */
export interface Hand {
  readonly draft: Draft;
  readonly dispatch: (action: TileAction) => void;
  readonly drag: Observable<Drag | undefined>;
}

function sameTiles(a: readonly Tile[], b: readonly Tile[]): boolean {
  return a === b || (a.length === b.length && a.every((tile, index) => tile === b[index]));
}

function isCurrent({ board: known, tiles }: Draft, board: Board, rack: readonly Tile[]): boolean {
  return (
    known.layout === board.layout &&
    known.tileSet === board.tileSet &&
    sameTiles(known.squares, board.squares) &&
    sameTiles(sortTiles(tiles.map(({ tile }) => rackTileOf(tile))), sortTiles(rack))
  );
}

/** Keeps a draft in step with a board and a rack. Each `owner` has a draft of their own, for a device that is shared. */
export function useHand(board: Board, rack: readonly Tile[], owner = 0): Hand {
  const [drafts, setDrafts] = useState<Readonly<Record<number, Draft>>>(() => ({ [owner]: createDraft(board, rack) }));
  const [drag] = useState(() => observable<Drag | undefined>(undefined));
  let draft = drafts[owner];
  if (!(owner in drafts) || !isCurrent(draft, board, rack)) {
    draft = owner in drafts ? reduceDraft(draft, { type: 'follow', board, rack }) : createDraft(board, rack);
    setDrafts({ ...drafts, [owner]: draft });
  }
  const dispatch = useCallback(
    (action: TileAction) => setDrafts((all) => ({ ...all, [owner]: reduceDraft(all[owner], action) })),
    [owner],
  );
  return useMemo(() => ({ draft, dispatch, drag }), [draft, dispatch, drag]);
}
