import type { GameSummary } from '../../../online/games.ts';

/** The game of two that waits for the viewer or for `user` to accept the other's invitation. */
export function invitationWith(games: readonly GameSummary[], user: string): GameSummary | undefined {
  return games.find(
    ({ status, seats }) =>
      status === 'waiting' &&
      seats.length === 2 &&
      seats.some(({ kind }) => kind === 'invited') &&
      seats.some((seat) => seat.user === user),
  );
}
