/** What each of the user's games needs of them. */
import type { GameSummary } from '../../online/games.ts';

/** Whether the game is over for the user: for everyone, or because they have left one that goes on. */
export function hasEnded({ status, seat, seats }: GameSummary): boolean {
  return status === 'over' || status === 'cancelled' || (seat !== null && seats[seat].left);
}

/** Where one of the user's games is listed. One that has ended and holds nothing new is not. */
export function groupOf(game: GameSummary): 'turn' | 'invitations' | 'news' | 'waiting' | undefined {
  if (game.seat === null) return undefined;
  if (hasEnded(game)) return game.unseen || game.unread > 0 ? 'news' : undefined;
  if (game.waitsFor === 'invitation') return 'invitations';
  return game.waitsFor === null ? 'waiting' : 'turn';
}

/** How many games need a move or an answer from the user: the number in the title, on the tab and on the app's icon. */
export function countWaiting(games: readonly GameSummary[]): number {
  return games.filter(({ waitsFor }) => waitsFor !== null).length;
}
