import { type Board, EMPTY, isOnBoard, type Placement, tileAt } from '../../../rules/board.ts';
import { crossDirection, type Direction } from '../../../rules/coordinates.ts';
import type { Square } from '../../../rules/layout.ts';
import { seededRandom, shuffled } from '../../../rules/random.ts';
import { BLANK, blankAs, rackTileOf, type Tile } from '../../../rules/tiles.ts';
import {
  directionTowards,
  type Draft,
  syncDraft,
  heldAt,
  type HeldTile,
  inSlot,
  moveTile,
  nextFree,
  onRack,
  sameSquare,
  unnamedBlank,
} from './draft.ts';
import { type Key, keysFor, spellFromRack } from './spelling.ts';

/** All that a player can do with their tiles. Dragging, tapping and typing each come down to these. */
export type TileAction =
  | { readonly type: 'place'; readonly id: number; readonly square: Square }
  | { readonly type: 'return'; readonly id: number; readonly slot?: number }
  | { readonly type: 'tap-tile'; readonly id: number }
  | { readonly type: 'tap-square'; readonly square: Square }
  | { readonly type: 'move-cursor'; readonly square: Square; readonly direction?: Direction }
  | { readonly type: 'type'; readonly key: Key }
  | { readonly type: 'name-blank'; readonly letter: Tile }
  | { readonly type: 'lay'; readonly placements: readonly Placement[] }
  | { readonly type: 'shuffle'; readonly seed: number }
  | { readonly type: 'take-back' | 'recall' | 'sort' }
  | { readonly type: 'sync'; readonly board: Board; readonly rack: readonly Tile[] };

export function reduceDraft(current: Draft, action: TileAction): Draft {
  if (action.type === 'type') return typeKey(current, action.key);
  const draft: Draft = { ...current, typing: undefined, outcome: undefined };
  const held = 'id' in action ? draft.tiles.find(({ id }) => id === action.id) : undefined;
  switch (action.type) {
    case 'place':
      return held ? place(draft, held, action.square) : current;
    case 'return':
      return held ? returnToRack(draft, held, action.slot) : current;
    case 'tap-tile':
      return held ? tapTile(draft, held) : current;
    case 'tap-square':
      return tapSquare(draft, action.square);
    case 'move-cursor':
      return moveCursor(draft, action.square, action.direction ?? draft.cursor?.direction);
    case 'name-blank': {
      const blank = unnamedBlank(draft);
      return blank ? moveTile(draft, { ...blank, tile: blankAs(action.letter) }, blank.at) : current;
    }
    case 'lay':
      return action.placements.reduce(layTile, recall(draft));
    case 'shuffle':
      return arrange(draft, shuffled(draft.tiles, seededRandom(action.seed)));
    case 'sort':
      return arrange(
        draft,
        draft.tiles.toSorted((a, b) => rackTileOf(a.tile) - rackTileOf(b.tile)),
      );
    case 'take-back':
      return takeBack(draft);
    case 'recall':
      return recall(draft);
    case 'sync':
      return syncDraft(draft, action.board, action.rack);
  }
}

function arrange(draft: Draft, tiles: readonly HeldTile[]): Draft {
  return { ...draft, tiles, selected: undefined, outcome: { kind: 'arranged' } };
}

function moveCursor(draft: Draft, { row, column }: Square, direction: Direction = 'across'): Draft {
  return { ...draft, cursor: { row, column, direction } };
}

/** A tile put on another of the player's own changes places with it. */
function place(draft: Draft, held: HeldTile, square: Square): Draft {
  if (!isOnBoard(draft.board, square) || tileAt(draft.board, square) !== EMPTY) return draft;
  const other = heldAt(draft, square);
  const cleared = other ? moveTile(draft, other, held.at) : draft;
  return { ...moveTile(cleared, held, square), cursor: undefined };
}

function returnToRack(draft: Draft, held: HeldTile, slot: number | undefined): Draft {
  const returned = moveTile(draft, held, undefined);
  if (slot === undefined) return returned;
  const arranged = arrange(returned, inSlot(returned.tiles, held.id, slot));
  return held.at ? { ...arranged, outcome: returned.outcome } : arranged;
}

/** Puts a tile where the cursor points, and moves the cursor on. At the edge it rests on the tile. */
function placeAtCursor(draft: Draft, held: HeldTile): Draft | undefined {
  const target = draft.cursor && nextFree(draft, draft.cursor);
  if (!target) return undefined;
  const placed = moveTile(draft, held, target);
  return { ...placed, cursor: nextFree(placed, target) ?? target };
}

function tapTile(draft: Draft, held: HeldTile): Draft {
  if (held.at) return takeBack(draft, held);
  return placeAtCursor(draft, held) ?? { ...draft, selected: draft.selected === held.id ? undefined : held.id };
}

function tapSquare(draft: Draft, square: Square): Draft {
  const selected = draft.tiles.find(({ id }) => id === draft.selected);
  if (selected) return place(draft, selected, square);
  const held = heldAt(draft, square);
  if (held) return takeBack(draft, held);
  const { cursor } = draft;
  const direction =
    cursor && sameSquare(cursor, square) ? crossDirection(cursor.direction) : directionTowards(draft, square);
  return { ...moveCursor(draft, square, direction), outcome: { kind: 'cursor-moved' } };
}

function takeBack(draft: Draft, held = draft.tiles.find(({ id }) => id === draft.laid.at(-1))): Draft {
  if (!held?.at) return draft;
  const returned = moveTile(draft, held, undefined);
  return draft.cursor ? moveCursor(returned, held.at, draft.cursor.direction) : returned;
}

function recall(draft: Draft): Draft {
  const tiles = draft.tiles.map(({ id, tile }) => ({ id, tile: rackTileOf(tile) }));
  const outcome = draft.laid.length > 0 ? ({ kind: 'recalled' } as const) : undefined;
  return { ...draft, tiles, laid: [], selected: undefined, cursor: undefined, outcome };
}

/** The first tile on the rack that can be played as `tile`, with its letter if it is a blank. */
function takeAs(draft: Draft, tile: Tile): HeldTile | undefined {
  const held = onRack(draft).find((other) => other.tile === rackTileOf(tile));
  return held && { ...held, tile };
}

function layTile(draft: Draft, placement: Placement): Draft {
  const held = takeAs(draft, placement.tile);
  return held ? place(draft, held, placement) : draft;
}

function typeKey(draft: Draft, key: Key): Draft {
  const { tileSet } = draft.board;
  if (!draft.cursor) return draft;
  const bareBlank = key.character === '?';
  const before = (!bareBlank && draft.typing?.before) || { ...draft, typing: undefined };
  const keys = [...(draft.typing?.keys ?? []), ...keysFor(tileSet, key)];
  const rack = onRack(before).map(({ tile }) => tile);
  const tiles = bareBlank ? [BLANK] : spellFromRack(tileSet, keys, rack);
  const notHeld: Draft = { ...draft, outcome: { kind: 'not-held', text: key.character.toUpperCase() } };
  if (!tiles) return notHeld;
  let after = before;
  for (const tile of tiles) {
    const held = takeAs(after, tile);
    if (!held) return notHeld;
    const placed = placeAtCursor(after, held);
    if (!placed) return { ...draft, outcome: { kind: 'no-room' } };
    after = placed;
  }
  return bareBlank ? after : { ...after, typing: { before, keys } };
}
