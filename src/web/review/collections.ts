import { checkMove, checkTiles } from '../../rules/position.ts';
import type { Prompt } from '../../study/cards/card.ts';
import type { GameRecord } from '../../study/progress.ts';
import type { Schedule } from '../../study/puzzles/own-mistakes.ts';
import type { Puzzle } from '../../study/puzzles/puzzle.ts';
import type { Review } from '../../study/review/types.ts';
import { defineCollection } from '../storage/collection.ts';

export interface SavedReview {
  /** Of the moves and the word list that were reviewed. */
  readonly fingerprint: string;
  readonly rollouts: number;
  readonly review: Review;
}

/** The latest review of each game, by `gameKey`. */
export const reviews = defineCollection<SavedReview>({
  name: 'reviews',
  version: 1,
  check({ review }) {
    if (!review.turns.every(({ chances, phonies }) => chances.length > 0 && phonies))
      throw new TypeError('not a review');
  },
});

export interface KnownGame {
  /** Its `playKeys`. */
  readonly plays: readonly string[];
  /** The cards, and the ids of the puzzles, that its latest review made. */
  readonly cards: readonly Prompt[];
  readonly puzzles: readonly string[];
}

/** The games that have been reviewed, by the `gameKey` that each had at first. */
export const knownGames = defineCollection<KnownGame>({
  name: 'known-games',
  version: 1,
  check({ plays, cards, puzzles }) {
    if (![plays, cards, puzzles].every(Array.isArray)) throw new TypeError('not a known game');
  },
  merge: (newer, older) => ({
    plays: newer.plays,
    cards: [
      ...new Map([...older.cards, ...newer.cards].map((card) => [`${card.kind} ${card.question}`, card])).values(),
    ],
    puzzles: [...new Set([...older.puzzles, ...newer.puzzles])],
  }),
});

/** Which player the user has said that they were in a game, if any, by its id among `knownGames`. */
export const ownSeats = defineCollection<{ readonly seat: number | null }>({
  name: 'own-seats',
  version: 1,
  merge: (newer) => newer,
});

/** The user's figures for each game that has been reviewed, by its id among `knownGames`. They outlast the game itself. */
export const gameRecords = defineCollection<GameRecord>({
  name: 'game-records',
  version: 1,
  check({ time, score, bingos, judged, equityLoss, losses }) {
    const numbers = [time, score, bingos, judged, equityLoss, ...Object.values(losses)];
    if (!numbers.every(Number.isFinite)) throw new TypeError("not a game's figures");
  },
  merge: (newer) => newer,
});

/** A puzzle made from one of the user's own mistakes. */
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
  // The one that has come further, since a review on another device makes the same puzzle afresh.
  merge: (newer, older) => (newer.due !== null && (older.due === null || older.streak > newer.streak) ? older : newer),
});
