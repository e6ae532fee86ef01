import { parseMove } from '../../../formats/notation.ts';
import type { Board } from '../../../rules/board.ts';
import type { Coordinates } from '../../../rules/coordinates.ts';
import type { Entry } from '../../../rules/recorder.ts';

/** A move as it is typed, a play with its recorded score after it (`8D WORD 26`), or an exchange by count (`-3`). */
export function parseEntry(board: Board, text: string, coordinates?: Coordinates): Entry {
  const count = /^-\s*(\d+)$/.exec(text.trim())?.[1];
  if (count) return { kind: 'unknown-exchange', count: Number(count) };
  const [, play, score] = /^(\S+\s+\S+)\s+\+?(\d+)$/.exec(text.trim()) ?? [];
  const move = parseMove(board, play ?? text, { coordinates });
  return score ? { ...move, score: Number(score) } : move;
}
