/** Setting up a board by hand: any tile on any square, with no rule looked at. */
import { type Board, EMPTY, emptyBoard, isOnBoard, tileAt, withTiles } from '../../../rules/board.ts';
import { crossDirection, type Origin, squareAlong } from '../../../rules/coordinates.ts';
import type { Layout, Square } from '../../../rules/layout.ts';
import type { TileSet } from '../../../rules/tile-set.ts';
import { blankAs, isBlank, letterOf, type Tile } from '../../../rules/tiles.ts';

export interface BoardEditor {
  readonly board: Board;
  readonly cursor: Origin;
}

export type BoardEditorAction =
  /** Choosing the cursor's own square turns it. */
  | { readonly type: 'choose' | 'move-cursor'; readonly square: Square }
  | { readonly type: 'put'; readonly tile: Tile }
  | { readonly type: 'erase' | 'clear' }
  | { readonly type: 'equip'; readonly layout: Layout; readonly tileSet: TileSet };

export function editorOf(board: Board): BoardEditor {
  return { board, cursor: { ...board.layout.start, direction: 'across' } };
}

/** The same letters on the same squares, as far as other equipment has them. */
function carriedOver(from: Board, layout: Layout, tileSet: TileSet): Board {
  const to = emptyBoard(layout, tileSet);
  const placements = from.squares.flatMap((tile, index) => {
    const square = { row: Math.floor(index / from.layout.size), column: index % from.layout.size };
    const letter = tileSet.tiles.findIndex(({ label }) => label === from.tileSet.tiles[letterOf(tile)].label);
    if (tile === EMPTY || letter < 0 || !isOnBoard(to, square)) return [];
    return { ...square, tile: isBlank(tile) ? blankAs(letter) : letter };
  });
  return withTiles(to, placements);
}

export function reduceEditor({ board, cursor }: BoardEditor, action: BoardEditorAction): BoardEditor {
  const stepped = (steps: number): Origin => {
    const square = squareAlong(cursor, steps);
    return isOnBoard(board, square) ? { ...cursor, ...square } : cursor;
  };
  switch (action.type) {
    case 'choose':
    case 'move-cursor': {
      const { row, column } = action.square;
      const turns = action.type === 'choose' && row === cursor.row && column === cursor.column;
      return { board, cursor: { row, column, direction: turns ? crossDirection(cursor.direction) : cursor.direction } };
    }
    case 'put':
      return { board: withTiles(board, [{ ...cursor, tile: action.tile }]), cursor: stepped(1) };
    case 'erase': {
      const at = tileAt(board, cursor) === EMPTY ? stepped(-1) : cursor;
      return { board: withTiles(board, [{ ...at, tile: EMPTY }]), cursor: at };
    }
    case 'clear':
      return editorOf(emptyBoard(board.layout, board.tileSet));
    case 'equip':
      return editorOf(carriedOver(board, action.layout, action.tileSet));
  }
}
