/** Hooks that set reviews going behind the scenes. What does the work is loaded only when there may be some. */
import { useEffect, useState } from 'react';
import { gameState } from '../../rules/game-state.ts';
import type { Game } from '../../rules/game.ts';

/** Reviews a game as soon as it ends, if the user's seat in it is known. A failure shows when the review is opened. */
export function useAutoReview(game: Game, seat: number | undefined): void {
  useEffect(() => {
    if (seat === undefined || !gameState(game).result) return;
    import('./drills.ts').then(({ reviewOwnGame }) => reviewOwnGame(game, seat)).catch(() => undefined);
  }, [game, seat]);
}

/** Notes a game as it was opened, so that it is still known for the same one after a correction. */
export function useGameIdentity(game: Game): void {
  const [opened] = useState(game);
  useEffect(() => {
    if (opened.events.length === 0) return;
    import('./known-games.ts').then(({ identifyGame }) => identifyGame(opened)).catch(() => undefined);
  }, [opened]);
}

export function usePendingReviews(): void {
  useEffect(() => {
    const leaving = new AbortController();
    import('./drills.ts').then(({ reviewPending }) => reviewPending(leaving.signal)).catch(() => undefined);
    return () => leaving.abort();
  }, []);
}
