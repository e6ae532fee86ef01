import { type Board, EMPTY, isBoardEmpty, isOnBoard, type Placement, tileAt, withTiles } from './board.ts';
import { type Coordinates, crossDirection, formatSquare, type Origin, squareAlong } from './coordinates.ts';
import { InputError } from './errors.ts';
import type { Square } from './layout.ts';
import { placementsOf, type Play } from './move.ts';
import { formatTile } from './tile-text.ts';

const REASONS = {
  'play-off-board': (square: string) => `the word runs off the board after ${square}`,
  'play-gap': (square: string) => `the word has a gap at ${square}`,
  'play-occupied': (square: string, tile: string) => `${square} already holds ${tile}`,
  'play-incomplete': (square: string, tile: string) => `the word must include the ${tile} at ${square}`,
  'play-misses-start': (square: string) => `the first play must cover ${square}`,
  'play-not-connected': (square: string) => `the play at ${square} touches no tile on the board`,
  'play-one-letter': (square: string) => `the word at ${square} needs at least two letters`,
  'play-not-in-line': (square: string) => `the tile at ${square} is not in line with the others`,
};

/** The error for a play that breaks a rule of placement at a square. */
export function misplaced(
  code: keyof typeof REASONS,
  board: Board,
  at: Square,
  coordinates: Coordinates | undefined,
): InputError {
  const square = formatSquare(at, coordinates);
  const tile = tileAt(board, at) === EMPTY ? '' : formatTile(board.tileSet, tileAt(board, at));
  return new InputError(code, REASONS[code](square, tile), { square, tile, row: at.row, column: at.column });
}

function noTiles(): InputError {
  return new InputError('play-no-tiles', 'the play puts no tile on the board');
}

/** Whether the square has a tile just before or after it in the origin's direction. */
export function hasNeighbour(board: Board, origin: Origin): boolean {
  return tileAt(board, squareAlong(origin, -1)) !== EMPTY || tileAt(board, squareAlong(origin, 1)) !== EMPTY;
}

/** Throws unless the play lies legally on the board. Its words and the rack are not looked at. */
export function checkPlacement(board: Board, play: Play, coordinates?: Coordinates): void {
  const fail = (code: keyof typeof REASONS, at: Square): never => {
    throw misplaced(code, board, at, coordinates);
  };
  const beyond = play.tiles.findIndex((_, index) => !isOnBoard(board, squareAlong(play, index)));
  if (beyond >= 0) fail('play-off-board', squareAlong(play, Math.max(0, beyond - 1)));
  play.tiles.forEach((tile, index) => {
    const square = squareAlong(play, index);
    const occupied = tileAt(board, square) !== EMPTY;
    if (occupied === (tile !== EMPTY)) fail(occupied ? 'play-occupied' : 'play-gap', square);
  });
  const placements = placementsOf(play);
  if (placements.length === 0) throw noTiles();
  for (const end of [squareAlong(play, -1), squareAlong(play, play.tiles.length)]) {
    if (tileAt(board, end) !== EMPTY) fail('play-incomplete', end);
  }
  const direction = crossDirection(play.direction);
  const crosses = placements.some(({ row, column }) => hasNeighbour(board, { row, column, direction }));
  const { start } = board.layout;
  if (isBoardEmpty(board)) {
    if (!placements.some(({ row, column }) => row === start.row && column === start.column)) {
      fail('play-misses-start', start);
    }
  } else if (!crosses && placements.length === play.tiles.length) fail('play-not-connected', play);
  if (play.tiles.length === 1 && !crosses) fail('play-one-letter', play);
}

/**
 * The play that a set of loose tiles makes, as when they are dragged to the board in any order. It throws unless they
 * lie legally. A single tile counts as across when it makes a word that way.
 */
export function playFromPlacements(board: Board, placements: readonly Placement[], coordinates?: Coordinates): Play {
  if (placements.length === 0) throw noTiles();
  const sorted = placements.toSorted((a, b) => a.row - b.row || a.column - b.column);
  const [first] = sorted;
  const doubled = sorted.find(
    ({ row, column }, index) => sorted[index + 1]?.row === row && sorted[index + 1].column === column,
  );
  if (doubled) throw misplaced('play-occupied', withTiles(board, [doubled]), doubled, coordinates);
  const across =
    sorted.length > 1 ? sorted[1].row === first.row : hasNeighbour(board, { ...first, direction: 'across' });
  const stray = sorted.find(({ row, column }) => (across ? row !== first.row : column !== first.column));
  if (stray) throw misplaced('play-not-in-line', board, stray, coordinates);

  const line: Origin = { row: first.row, column: first.column, direction: across ? 'across' : 'down' };
  const placed = new Map(sorted.map(({ row, column, tile }) => [row - first.row + column - first.column, tile]));
  let from = 0;
  let to = Math.max(...placed.keys());
  while (tileAt(board, squareAlong(line, from - 1)) !== EMPTY) from--;
  while (tileAt(board, squareAlong(line, to + 1)) !== EMPTY) to++;
  const tiles = Array.from({ length: to - from + 1 }, (_, index) => placed.get(from + index) ?? EMPTY);
  const play: Play = { kind: 'play', ...squareAlong(line, from), direction: line.direction, tiles };
  checkPlacement(board, play, coordinates);
  return play;
}
