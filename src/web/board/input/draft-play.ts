import { type Board, EMPTY, type Placement, tileAt } from '../../../rules/board.ts';
import { type Coordinates, squareAlong } from '../../../rules/coordinates.ts';
import { InputError } from '../../../rules/errors.ts';
import type { Square } from '../../../rules/layout.ts';
import type { Play } from '../../../rules/move.ts';
import { playFromPlacements } from '../../../rules/placement.ts';
import { type FormedWord, isBingo, scorePlay, wordsFormed } from '../../../rules/scoring.ts';
import type { TileSet } from '../../../rules/tile-set.ts';
import { BLANK, blankAs, isBlank, letterOf, type Tile } from '../../../rules/tiles.ts';

export interface DraftPlay {
  /** Absent while a blank has no letter. */
  readonly play?: Play;
  /** With `BLANK` where a blank has no letter. */
  readonly words: readonly FormedWord[];
  readonly score: number;
  readonly bingo: boolean;
}

/** What some tiles on the board would score, or why they cannot be played. No tiles give nothing. */
export function scorePlacements(
  board: Board,
  placements: readonly Placement[],
  bingoBonus: number,
  coordinates?: Coordinates,
): DraftPlay | InputError | undefined {
  if (placements.length === 0) return undefined;
  // A blank scores the same whatever its letter, so one that no tile set has can stand in until it is chosen.
  const standIn = blankAs(BLANK);
  const named = placements.map((placement) => (placement.tile === BLANK ? { ...placement, tile: standIn } : placement));
  try {
    const play = playFromPlacements(board, named, coordinates);
    const words = wordsFormed(board, play).map((word) => ({
      ...word,
      tiles: word.tiles.map((tile) => (tile === standIn ? BLANK : tile)),
    }));
    const score = scorePlay(board, play, bingoBonus);
    return { play: play.tiles.includes(standIn) ? undefined : play, words, score, bingo: isBingo(play) };
  } catch (error) {
    if (error instanceof InputError) return error;
    throw error;
  }
}

/** The words that run through a square, across and then down. */
export function wordsThrough(board: Board, square: Square): Tile[][] {
  const words = (['across', 'down'] as const).map((direction) => {
    const at = (step: number): Tile => tileAt(board, squareAlong({ ...square, direction }, step));
    const tiles: Tile[] = [];
    let step = 0;
    while (at(step - 1) !== EMPTY) step--;
    for (; at(step) !== EMPTY; step++) tiles.push(at(step));
    return tiles;
  });
  return words.filter(({ length }) => length > 1);
}

/** A word for reading: no brackets, and a blank's letter in lower case. */
export function displayWord({ tiles: kinds }: TileSet, tiles: readonly Tile[]): string {
  return tiles.map((tile) => kinds[letterOf(tile)][isBlank(tile) ? 'lower' : 'label']).join('');
}
