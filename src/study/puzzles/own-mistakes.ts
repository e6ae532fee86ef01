/** A player's own mistakes, as puzzles that come back until they are learned. */
import { isSlur } from '../../lexicon/slurs.ts';
import { moverPosition } from '../../rules/game-view.ts';
import type { Game } from '../../rules/game.ts';
import { bagSize, withBothRacks } from '../../rules/position.ts';
import { isBingo, wordsMade } from '../../rules/scoring.ts';
import { DAY } from '../cards/card.ts';
import { isMistake } from '../review/grades.ts';
import type { TurnReview } from '../review/types.ts';
import { createPuzzle, type Puzzle, type PuzzleKind } from './puzzle.ts';

/** How long a mistake waits after it has been solved so many times running. After the last it is learned. */
const INTERVALS_MS = [DAY / 144, 2 * DAY, 10 * DAY];

export interface Schedule {
  /** It never comes back if this is null. */
  readonly due: number | null;
  readonly streak: number;
}

export function reschedule({ streak }: Schedule, solved: boolean, now: number): Schedule {
  const next = solved ? streak + 1 : 0;
  return { streak: next, due: next < INTERVALS_MS.length ? now + INTERVALS_MS[next] : null };
}

/** A puzzle is answered with tiles on the board, so a turn that called for an exchange makes none. */
export function puzzleOfMistake(game: Game, { index, verdict }: TurnReview): Puzzle | undefined {
  if (!verdict || !(isMistake(verdict.grade) || verdict.missedBingos)) return undefined;
  const { best, played, exact } = verdict;
  const seen = moverPosition(game, index);
  if (best.move.kind !== 'play') return undefined;
  if (wordsMade(seen.board, best.move).some((word) => isSlur(game.tileSet, word))) return undefined;
  const isEndgame = bagSize(seen) === 0 && seen.racks.length === 2;
  const position = isEndgame ? withBothRacks(seen) : seen;
  const threwAwayWin = exact && best.winProbability === 1 && played.winProbability < 1;
  const kind: PuzzleKind = verdict.missedBingos && isBingo(best.move) ? 'bingo' : threwAwayWin ? 'endgame' : 'best';
  return { ...createPuzzle(kind, position, best.move), line: best.line };
}
