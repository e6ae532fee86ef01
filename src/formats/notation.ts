import { type Board, EMPTY, tileAt } from '../rules/board.ts';
import { type Coordinates, formatOrigin, parseOrigin, squareAlong } from '../rules/coordinates.ts';
import { InputError, quote } from '../rules/errors.ts';
import { boardAfter, type Move, PASS, type Play } from '../rules/move.ts';
import { checkPlacement, misplaced } from '../rules/placement.ts';
import { formatTile, formatTiles, parseRack, scanTiles, scanTypedWord } from '../rules/tile-text.ts';
import { letterOf, sortTiles, type Tile } from '../rules/tiles.ts';

export interface ParseMoveOptions {
  readonly coordinates?: Coordinates;
  /** Read the word as a program wrote it: lower case is always a blank, and bare CH is two tiles. */
  readonly exact?: boolean;
}

export interface FormatMoveOptions {
  readonly coordinates?: Coordinates;
  /** How tiles already on the board appear: `(I)NTIFADA` by default, or `.NTIFADA`. */
  readonly through?: 'parentheses' | 'dots';
}

const MAX_MOVE_LENGTH = 400;

/** One square as the start of a play across and of a play down, to show people how to write them. */
export function sampleSquares(coordinates?: Coordinates): string[] {
  return (['across', 'down'] as const).map((direction) => formatOrigin({ row: 7, column: 3, direction }, coordinates));
}

/** Reads `8D WORD` (across), `D8 WORD` (down), `-ABC` (exchange) or `-` (pass). A play must lie legally on the board. */
export function parseMove(board: Board, text: string, options: ParseMoveOptions = {}): Move {
  const trimmed = text.trim();
  const fields = trimmed.split(/\s+/, 3);
  if (trimmed.length <= MAX_MOVE_LENGTH) {
    if (trimmed === '-') return PASS;
    if (trimmed.startsWith('-')) return { kind: 'exchange', tiles: parseRack(board.tileSet, trimmed.slice(1)) };
    if (fields.length === 2) return parsePlay(board, fields[0], fields[1], options);
  }
  const [across, down] = sampleSquares(options.coordinates);
  const message = `${quote(trimmed)} is not a move; write ${across} WORD (across), ${down} WORD (down), -ABC (exchange) or - (pass)`;
  throw new InputError('bad-move', message, { text: trimmed.slice(0, MAX_MOVE_LENGTH) });
}

/** Tiles already on the board may be spelled out, put in parentheses or written as dots. */
export function parsePlay(board: Board, square: string, word: string, options: ParseMoveOptions = {}): Play {
  const play = parseUncheckedPlay(board, square, word, options);
  checkPlacement(board, play, options.coordinates);
  return play;
}

/** `parsePlay` without the rules of placement, for a record of a play that broke them. */
export function parseUncheckedPlay(board: Board, square: string, word: string, options: ParseMoveOptions = {}): Play {
  const { coordinates, exact = false } = options;
  const origin = parseOrigin(square, board.layout.size, coordinates);
  const tokens = exact ? scanTiles(board.tileSet, word, 'exact', '.()') : scanTypedWord(board.tileSet, word, '.()');
  const tiles: Tile[] = [];
  let inParentheses = false;
  for (const token of tokens) {
    if (token === '(' || token === ')') {
      inParentheses = token === '(';
      continue;
    }
    const at = squareAlong(origin, tiles.length);
    const standing = tileAt(board, at);
    if (typeof token === 'number' && standing !== EMPTY && letterOf(token) !== letterOf(standing)) {
      throw misplaced('play-occupied', board, at, coordinates);
    }
    tiles.push(typeof token === 'string' || inParentheses || standing !== EMPTY ? EMPTY : token);
  }
  return { kind: 'play', ...origin, tiles };
}

/** Writes a move as it would be made on `board`. */
export function formatMove(board: Board, move: Move, options: FormatMoveOptions = {}): string {
  if (move.kind === 'pass') return '-';
  if (move.kind === 'exchange') return `-${formatTiles(board.tileSet, sortTiles(move.tiles))}`;
  const word = move.tiles.map((tile, index) => {
    if (tile !== EMPTY) return formatTile(board.tileSet, tile);
    return options.through === 'dots' ? '.' : `(${formatTile(board.tileSet, tileAt(board, squareAlong(move, index)))})`;
  });
  return `${formatOrigin(move, options.coordinates)} ${word.join('').replaceAll(')(', '')}`;
}

/** Writes moves made one after another from `board`. */
export function formatLine(board: Board, moves: readonly Move[], options: FormatMoveOptions = {}): string[] {
  return moves.map((move) => {
    const text = formatMove(board, move, options);
    board = boardAfter(board, move);
    return text;
  });
}
