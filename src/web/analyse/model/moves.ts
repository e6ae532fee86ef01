import { parseMove } from '../../../formats/notation.ts';
import type { Board } from '../../../rules/board.ts';
import { crossDirection, type Coordinates } from '../../../rules/coordinates.ts';
import { type Move, placementsOf, type Play } from '../../../rules/move.ts';
import type { Entry } from '../../../rules/recorder.ts';
import { sortTiles } from '../../../rules/tiles.ts';

/** The same for two moves that do the same, such as one tile read across and read down. */
export function moveKey(move: Move): string {
  if (move.kind === 'play') return JSON.stringify(placementsOf(move));
  return move.kind === 'exchange' ? sortTiles(move.tiles).join() : move.kind;
}

export function transposed(play: Play): Play {
  return { ...play, row: play.column, column: play.row, direction: crossDirection(play.direction) };
}

/** A move as it is typed, a play with its recorded score after it (`8D WORD 26`), or an exchange by count (`-3`). */
export function parseEntry(board: Board, text: string, coordinates?: Coordinates): Entry {
  const count = /^-\s*(\d+)$/.exec(text.trim())?.[1];
  if (count) return { kind: 'unknown-exchange', count: Number(count) };
  const [, play, score] = /^(\S+\s+\S+)\s+\+?(\d+)$/.exec(text.trim()) ?? [];
  const move = parseMove(board, play ?? text, { coordinates });
  return score ? { ...move, score: Number(score) } : move;
}
