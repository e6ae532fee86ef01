import { useCallback, useEffect, useMemo, useState } from 'react';
import type { Board } from '../../../rules/board.ts';
import type { Square } from '../../../rules/layout.ts';
import { rackTileOf, sortTiles, type Tile } from '../../../rules/tiles.ts';
import { type Observable, observable } from '../../lib/observable.ts';
import { createDraft, type Draft, syncDraft } from './draft.ts';
import { readNote, writeNote } from '../game-notes.ts';
import { reduceDraft, type TileAction } from './tile-actions.ts';
import { useZoom, type Zoom } from '../zoom.tsx';

/** A tile in the air, and where it would land. */
export interface Drag {
  readonly id: number;
  readonly square?: Square;
  readonly slot?: number;
  /** The square is small or under a finger, so it is shown enlarged. */
  readonly magnify: boolean;
}

/** A player's tiles. A drag lives outside React's state, so that only the few parts that show it are drawn again. */
export interface RackInput {
  readonly owner: number;
  readonly draft: Draft;
  readonly dispatch: (action: TileAction) => void;
  readonly drag: Observable<Drag | undefined>;
  readonly zoom: Zoom;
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

/** The rack in the order that was noted, as far as it still holds those tiles. */
function restoreDraft(board: Board, rack: readonly Tile[], note: string | undefined): Draft {
  const order = note && readNote(note);
  return syncDraft(createDraft(board, Array.isArray(order) ? order.map(Number) : []), board, rack);
}

/**
 * Keeps a draft in step with a board and a rack. Each `owner` has a draft of their own, for a device that is shared.
 * Given a game's id, the order of each rack outlasts a reload.
 */
export function useRackInput(board: Board, rack: readonly Tile[], owner = 0, gameId?: string): RackInput {
  const note = gameId && `rack ${gameId} ${owner}`;
  const [drafts, setDrafts] = useState<Readonly<Record<number, Draft>>>(() => ({
    [owner]: restoreDraft(board, rack, note),
  }));
  const [drag] = useState(() => observable<Drag | undefined>(undefined));
  let draft = drafts[owner];
  if (!(owner in drafts) || !isCurrent(draft, board, rack)) {
    draft = owner in drafts ? reduceDraft(draft, { type: 'sync', board, rack }) : restoreDraft(board, rack, note);
    setDrafts({ ...drafts, [owner]: draft });
  }
  const order = draft.tiles.map(({ tile }) => rackTileOf(tile)).join();
  useEffect(() => {
    if (note && order) writeNote(note, order.split(',').map(Number));
  }, [note, order]);
  const zoom = useZoom();
  const dispatch = useCallback(
    (action: TileAction) => setDrafts((all) => ({ ...all, [owner]: reduceDraft(all[owner], action) })),
    [owner],
  );
  return useMemo(() => ({ owner, draft, dispatch, drag, zoom }), [owner, draft, dispatch, drag, zoom]);
}
