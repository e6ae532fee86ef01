import { parseUncheckedPlay } from '../formats/notation.ts';
import { type Board, EMPTY, tileAt, withTiles } from '../rules/board.ts';
import { type Coordinates, parseOrigin, squareAlong } from '../rules/coordinates.ts';
import { InputError, quote } from '../rules/errors.ts';
import { gameState } from '../rules/game-state.ts';
import { type Game, isTurn } from '../rules/game.ts';
import type { Play } from '../rules/move.ts';
import { checkPlacement } from '../rules/placement.ts';
import type { Position } from '../rules/position.ts';
import { scorePlay } from '../rules/scoring.ts';
import { parseRack, scanTypedWord } from '../rules/tile-text.ts';
import { letterOf, RACK_SIZE } from '../rules/tiles.ts';

/** What the mover saw of the other player's last turn. */
export type LastTurn =
  | { readonly kind: 'play'; readonly board: Board; readonly play: Play; readonly score: number }
  | { readonly kind: 'exchange'; readonly count: number };

/**
 * The last turn, as the mover saw it, if it tells of the rack of the mover's only opponent. A
 * challenge that failed changes nothing, and a withdrawn play has shown its tiles outright.
 */
export function lastTurnOf(game: Game): LastTurn | undefined {
  const { events } = game;
  const index = events.findLastIndex(isTurn);
  const event = events[index];
  if (!event || game.players.length > 2 || event.seat === gameState(game).turn) return undefined;
  if (event.kind === 'exchange') return { kind: 'exchange', count: event.count };
  if (event.kind !== 'play' || events.slice(index).some(({ kind }) => kind === 'withdrawal')) return undefined;
  const { board } = gameState(game, index);
  return { kind: 'play', board, play: event.play, score: scorePlay(board, event.play, game.rules.bingoBonus) };
}

/**
 * Reads the move that led to a position: an exchange as `-3`, or a play that is now on the board, with the tiles that
 * it went through in parentheses or as dots.
 */
export function parseLastTurn({ board, rules }: Position, text: string, coordinates?: Coordinates): LastTurn {
  const [square, word, ...more] = text.trim().split(/\s+/);
  if (square.startsWith('-') && word === undefined) {
    const count = /^-\d$/.test(square) ? -Number(square) : parseRack(board.tileSet, square.slice(1)).length;
    if (count >= 1 && count <= RACK_SIZE) return { kind: 'exchange', count };
  }
  if (word === undefined || more.length > 0) throw notLastMove(text, 'write a play as 8D WO(R)D, or an exchange as -3');
  const before = lift(board, text, square, word, coordinates);
  const play = parseUncheckedPlay(before, square, word, { coordinates });
  checkPlacement(before, play, coordinates);
  return { kind: 'play', board: before, play, score: scorePlay(before, play, rules.bingoBonus) };
}

function lift(board: Board, text: string, square: string, word: string, coordinates?: Coordinates): Board {
  const origin = parseOrigin(square, board.layout.size, coordinates);
  const lifted = [];
  let [offset, inParentheses] = [0, false];
  for (const token of scanTypedWord(board.tileSet, word, '.()')) {
    if (token === '(' || token === ')') {
      inParentheses = token === '(';
      continue;
    }
    const at = squareAlong(origin, offset++);
    if (typeof token === 'string' || inParentheses) continue;
    if (letterOf(tileAt(board, at)) !== letterOf(token)) throw notLastMove(text, 'it is not on the board');
    lifted.push({ ...at, tile: EMPTY });
  }
  return withTiles(board, lifted);
}

function notLastMove(text: string, reason: string): InputError {
  return new InputError('bad-last-move', `${quote(text)} cannot be the last move: ${reason}`, { text, reason });
}
