import { checkMove, checkTiles } from '../../rules/position.ts';
import type { Schedule } from '../../study/puzzles/own-mistakes.ts';
import type { Puzzle } from '../../study/puzzles/puzzle.ts';
import type { Attempt } from '../../study/puzzles/rating.ts';
import { defineCollection } from '../storage/collection.ts';

export interface OwnPuzzle extends Schedule {
  readonly puzzle: Puzzle;
  /** The name of the word list that its game was judged by. */
  readonly list: string;
  /** The title of that game. */
  readonly source: string;
}

export const ownPuzzles = defineCollection<OwnPuzzle>({
  name: 'own-puzzles',
  version: 1,
  check({ puzzle: { position, answer } }) {
    checkTiles(position);
    checkMove(position, answer);
  },
});

/** A record for each attempt, so that neither another tab nor a restored backup can undo one. */
export const attempts = defineCollection<Attempt>({
  name: 'puzzle-attempts',
  version: 1,
  check({ time, rating, credit }) {
    if (![time, rating].every(Number.isFinite) || !(credit >= 0 && credit <= 1)) throw new TypeError('not an attempt');
  },
});

export const dailyId = (list: string, day: string): string => `daily ${day} ${list.toLowerCase()}`;
