import type { Placement } from '../../rules/board.ts';
import { type Move, placementsOf, type Play } from '../../rules/move.ts';
import type { Position } from '../../rules/position.ts';
import { wordsFormed } from '../../rules/scoring.ts';
import { isBlank } from '../../rules/tiles.ts';

export const PUZZLE_KINDS = ['bingo', 'best', 'endgame'] as const;
export type PuzzleKind = (typeof PUZZLE_KINDS)[number];

export interface Puzzle {
  readonly kind: PuzzleKind;
  /** In an endgame it shows both racks. */
  readonly position: Position;
  /** One right answer. There may be others. */
  readonly answer: Play;
  /** In an endgame, the best play for both sides, starting with the answer. */
  readonly line?: readonly Move[];
  /** How hard it is taken to be, on the scale of a solver's rating. */
  readonly rating: number;
}

const BASE_RATING: Readonly<Record<PuzzleKind, number>> = { bingo: 1150, best: 1000, endgame: 1300 };

/**
 * No one else has tried a puzzle that is made on the device, so its rating is a guess from what makes plays hard to see:
 * length, tiles played through, cross-words and blanks. `extra` is for what only its maker knows.
 */
export function createPuzzle(kind: PuzzleKind, position: Position, answer: Play, extra = 0): Puzzle {
  const placed = placementsOf(answer);
  const through = answer.tiles.length - placed.length;
  const crossWords = wordsFormed(position.board, answer).length - 1;
  const blanks = placed.filter(({ tile }) => isBlank(tile)).length;
  const rating = BASE_RATING[kind] + 35 * placed.length + 110 * Math.min(through, 4) + 60 * crossWords + 90 * blanks;
  return { kind, position, answer, rating: Math.round((rating + extra) / 10) * 10 };
}

/** Hints come in steps: what kind of move it is, where it goes, how it starts, and then the move. */
export const HINT_STEPS = ['kind', 'place', 'start', 'move'] as const;
export type HintStep = (typeof HINT_STEPS)[number];

export function stepsFor(move: Move): readonly HintStep[] {
  if (move.kind !== 'play') return move.kind === 'pass' ? ['move'] : ['kind', 'move'];
  return placementsOf(move).length > 1 ? HINT_STEPS : ['kind', 'place', 'move'];
}

/** The squares that a step points to, and the tiles that it gives away. */
export function revealed(move: Move, step: HintStep | undefined): { squares: Placement[]; tiles: Placement[] } {
  const all = move.kind === 'play' && step && step !== 'kind' ? placementsOf(move) : [];
  const shown = step === 'move' ? all.length : step === 'start' ? Math.ceil(all.length / 4) : 0;
  return { squares: all.slice(shown), tiles: all.slice(0, shown) };
}
