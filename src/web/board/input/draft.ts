import { type Board, EMPTY, isOnBoard, type Placement, tileAt } from '../../../rules/board.ts';
import { type Direction, type Origin, squareAlong } from '../../../rules/coordinates.ts';
import type { Square } from '../../../rules/layout.ts';
import { BLANK, rackTileOf, type Tile } from '../../../rules/tiles.ts';
import type { Key } from './spelling.ts';

/** One of the player's tiles. It keeps its slot on the rack while it lies on the board. */
export interface HeldTile {
  readonly id: number;
  /** A blank carries its letter only while it is on the board. */
  readonly tile: Tile;
  readonly at?: Square;
}

/** What the last action did, for the player to be told. */
export type Outcome =
  | { readonly kind: 'placed'; readonly tile: Tile; readonly at: Square }
  | { readonly kind: 'returned'; readonly tile: Tile }
  | { readonly kind: 'arranged' | 'recalled' | 'cursor-moved' | 'no-room' }
  | { readonly kind: 'not-held'; readonly text: string };

/** A move in the making: the order of the rack, the tiles laid out on the board, and where typing goes. */
export interface Draft {
  readonly board: Board;
  /** In rack order. */
  readonly tiles: readonly HeldTile[];
  /** The ids of the tiles on the board, oldest first. */
  readonly laid: readonly number[];
  readonly nextId: number;
  readonly selected?: number;
  readonly cursor?: Origin;
  /** The keys typed in one run and the draft before them: a later key can change what an earlier one meant. */
  readonly typing?: { readonly before: Draft; readonly keys: readonly Key[] };
  readonly outcome?: Outcome;
}

export function sameSquare(a: Square | undefined, b: Square): boolean {
  return a?.row === b.row && a.column === b.column;
}

export function heldAt(draft: Draft, square: Square): HeldTile | undefined {
  return draft.tiles.find(({ at }) => sameSquare(at, square));
}

export function onRack(draft: Draft): HeldTile[] {
  return draft.tiles.filter(({ at }) => !at);
}

/** The tiles on the board. A blank that has no letter yet is `BLANK`. */
export function placementsIn({ tiles }: Pick<Draft, 'tiles'>): Placement[] {
  return tiles.flatMap(({ at, tile }) => (at ? [{ ...at, tile }] : []));
}

/** The blank that waits on the board to be given a letter. */
export function unnamedBlank(draft: Draft): HeldTile | undefined {
  return draft.tiles.find(({ at, tile }) => at && tile === BLANK);
}

/** The first square from an origin onwards that holds no tile of either kind. */
export function nextFree(draft: Draft, from: Origin): Origin | undefined {
  for (let step = 0; isOnBoard(draft.board, squareAlong(from, step)); step++) {
    const square = squareAlong(from, step);
    if (tileAt(draft.board, square) === EMPTY && !heldAt(draft, square))
      return { ...square, direction: from.direction };
  }
  return undefined;
}

/** The way that the tiles already laid run, counting `square` as one of them. */
export function directionTowards(draft: Draft, square: Square): Direction | undefined {
  const others = placementsIn(draft).filter((other) => !sameSquare(other, square));
  if (others.length === 0) return undefined;
  if (others.every(({ row }) => row === square.row)) return 'across';
  return others.every(({ column }) => column === square.column) ? 'down' : undefined;
}

/** Moves a tile to a square, or with no square to its slot on the rack. */
export function moveTile(draft: Draft, held: HeldTile, to: Square | undefined): Draft {
  const { id } = held;
  const at = to && { row: to.row, column: to.column };
  const moved: HeldTile = at ? { id, tile: held.tile, at } : { id, tile: rackTileOf(held.tile) };
  return {
    ...draft,
    tiles: draft.tiles.map((other) => (other.id === id ? moved : other)),
    laid: [...draft.laid.filter((other) => other !== id), ...(at ? [id] : [])],
    selected: undefined,
    outcome: at ? { kind: 'placed', tile: moved.tile, at } : { kind: 'returned', tile: moved.tile },
  };
}

export function inSlot<T extends { readonly id: number }>(tiles: readonly T[], id: number, slot: number): readonly T[] {
  const from = tiles.findIndex((tile) => tile.id === id);
  return from < 0 ? tiles : tiles.toSpliced(from, 1).toSpliced(Math.max(slot, 0), 0, tiles[from]);
}

export function createDraft(board: Board, rack: readonly Tile[]): Draft {
  return syncDraft({ board, tiles: [], laid: [], nextId: 0 }, board, rack);
}

/**
 * Brings a draft up to date with the game. The tiles that are still held keep their order and their squares, a tile
 * whose square has been taken goes back to the rack, and new tiles join at the end.
 */
export function syncDraft(draft: Draft, board: Board, rack: readonly Tile[]): Draft {
  const isCovered = ({ at }: HeldTile): boolean => !!at && (!isOnBoard(board, at) || tileAt(board, at) !== EMPTY);
  const drawn = [...rack];
  const kept = new Set<HeldTile>();
  // Of two like tiles, the one that was played is the one to go.
  for (const held of draft.tiles.toSorted((a, b) => Number(isCovered(a)) - Number(isCovered(b)))) {
    const index = drawn.indexOf(rackTileOf(held.tile));
    if (index < 0) continue;
    drawn.splice(index, 1);
    kept.add(held);
  }
  const tiles: HeldTile[] = [
    ...draft.tiles
      .filter((held) => kept.has(held))
      .map((held) => (isCovered(held) ? { id: held.id, tile: rackTileOf(held.tile) } : held)),
    ...drawn.map((tile, index) => ({ id: draft.nextId + index, tile })),
  ];
  const laid = draft.laid.filter((id) => tiles.some((held) => held.id === id && held.at));
  const undisturbed = laid.length === draft.laid.length && draft.cursor && isOnBoard(board, draft.cursor);
  return {
    board,
    tiles,
    laid,
    nextId: draft.nextId + drawn.length,
    selected: tiles.find(({ id }) => id === draft.selected)?.id,
    cursor: undisturbed ? draft.cursor : undefined,
  };
}
