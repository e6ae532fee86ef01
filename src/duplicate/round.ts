/** A round of duplicate, in which everyone has the same board and rack, and what a player's own play scores in it. */
import { hasWord, type Lexicon } from '../lexicon/lexicon.ts';
import { type Board, isBoardEmpty } from '../rules/board.ts';
import { squareAlong } from '../rules/coordinates.ts';
import { unlessInputError } from '../rules/errors.ts';
import { applyPlay, type Play } from '../rules/move.ts';
import { checkMove, defaultPlayRules, type Position } from '../rules/position.ts';
import { scorePlay, wordsFormed } from '../rules/scoring.ts';
import type { Tile } from '../rules/tiles.ts';

export interface DuplicateRound {
  readonly rack: readonly Tile[];
  /** Those of the rack that are left from the round before. */
  readonly kept: readonly Tile[];
  /** A draw went back in the bag before this one. */
  readonly redrawn: boolean;
  /** The top play, and its score. */
  readonly play: Play;
  readonly score: number;
}

export function positionOf(board: Board, rack: readonly Tile[]): Position {
  return { board, racks: [rack, []], scores: [0, 0], scorelessTurns: 0, rules: defaultPlayRules(board.tileSet) };
}

export const boardAfter = (empty: Board, rounds: readonly Pick<DuplicateRound, 'play'>[]): Board =>
  rounds.reduce((board, { play }) => applyPlay(board, play), empty);

/** The first word of a game scores as it would at its best place. */
function placementsToScore(position: Position, play: Play): Play[] {
  if (!isBoardEmpty(position.board)) return [play];
  const { start } = position.board.layout;
  const moved = play.tiles.map((_, at): Play => ({
    ...play,
    ...squareAlong({ ...start, direction: play.direction }, -at),
  }));
  return moved.filter((each) => unlessInputError(() => (checkMove(position, each), true)));
}

/** A play that makes a word which the list lacks scores nothing. One that the rack or the board does not allow throws. */
export function scoreDuplicatePlay(lexicon: Lexicon, position: Position, play: Play): number {
  const { board, rules } = position;
  checkMove(position, play);
  if (!wordsFormed(board, play).every(({ tiles }) => hasWord(lexicon, tiles))) return 0;
  return Math.max(...placementsToScore(position, play).map((each) => scorePlay(board, each, rules.bingoBonus)));
}

/** The seed of the game of a day such as `2030-01-31`, which is 20300131. */
export const dailySeed = (day: string): number => Number(day.replaceAll('-', ''));
