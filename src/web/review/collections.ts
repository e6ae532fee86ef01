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

/** Which player the user has said that they were in a game, if any, by `gameKey`. */
export const ownSeats = defineCollection<{ readonly seat: number | null }>({ name: 'own-seats', version: 1 });
