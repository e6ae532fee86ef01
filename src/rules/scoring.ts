import { type Board, EMPTY, squareIndex, tileAt } from './board.ts';
import { crossDirection, type Origin, squareAlong } from './coordinates.ts';
import { applyPlay, type Move, placementsOf, type Play, tilesUsed } from './move.ts';
import type { Position } from './position.ts';
import { tileValue } from './tile-set.ts';
import { letterOf, RACK_SIZE, type Tile } from './tiles.ts';

export interface FormedWord extends Origin {
  /** Every tile of the word, old and new. */
  readonly tiles: readonly Tile[];
  readonly score: number;
}

/** The words that a well-placed play makes, the main word first, each with its own score. */
export function wordsFormed(board: Board, play: Play): FormedWord[] {
  const after = applyPlay(board, play);
  const direction = crossDirection(play.direction);
  const lines: Origin[] = [play, ...placementsOf(play).map(({ row, column }) => ({ row, column, direction }))];
  return lines.map((line) => wordThrough(board, after, line)).filter((word) => word.tiles.length > 1);
}

function wordThrough(before: Board, after: Board, line: Origin): FormedWord {
  let from = 0;
  while (tileAt(after, squareAlong(line, from - 1)) !== EMPTY) from--;
  const tiles: Tile[] = [];
  let sum = 0;
  let wordMultiplier = 1;
  for (let step = from; tileAt(after, squareAlong(line, step)) !== EMPTY; step++) {
    const index = squareIndex(after, squareAlong(line, step));
    const isNew = before.squares[index] === EMPTY;
    tiles.push(after.squares[index]);
    sum += tileValue(after.tileSet, after.squares[index]) * (isNew ? after.layout.letterMultipliers[index] : 1);
    if (isNew) wordMultiplier *= after.layout.wordMultipliers[index];
  }
  const { row, column } = squareAlong(line, from);
  return { row, column, direction: line.direction, tiles, score: sum * wordMultiplier };
}

/** The letters of each word that a move makes, the main word first. */
export function wordsMade(board: Board, move: Move): Tile[][] {
  return move.kind === 'play' ? wordsFormed(board, move).map(({ tiles }) => tiles.map(letterOf)) : [];
}

export function isBingo(move: Move): boolean {
  return move.kind === 'play' && tilesUsed(move).length === RACK_SIZE;
}

export function scorePlay(board: Board, play: Play, bingoBonus: number): number {
  return wordsFormed(board, play).reduce((sum, word) => sum + word.score, isBingo(play) ? bingoBonus : 0);
}

export function scoreOf({ board, rules }: Position, move: Move): number {
  return move.kind === 'play' ? scorePlay(board, move, rules.bingoBonus) : 0;
}
