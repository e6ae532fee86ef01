/** Who is who at an online game. */
import type { TFunction } from 'i18next';
import type { GameSummary, Seat } from '../../../online/games.ts';
import { seatName } from '../labels.tsx';

export const nameAt = (t: TFunction, { seats }: GameSummary, seat: number): string => seatName(t, seats[seat], seats);

export const hasOpenSeat = ({ seats }: GameSummary): boolean => seats.some(({ kind }) => kind === 'open');

export const isOpenSeek = (game: GameSummary): boolean =>
  game.seeking && game.status === 'waiting' && hasOpenSeat(game);

/** Whether the viewer has a seat, and is still in a game that goes on. */
export function isPlaying({ seat, seats, status }: GameSummary): boolean {
  return seat !== null && status === 'playing' && !seats[seat].left;
}

/** The people in the other seats, whether or not they are still playing. */
export function otherPeople({ seat, seats }: GameSummary): Seat[] {
  return seats.filter(({ kind }, index) => kind === 'person' && index !== seat);
}

/** Whether the game waits for its players to say that they are ready. */
export const awaitsReadiness = (game: GameSummary): boolean =>
  game.readyCheck && game.status === 'waiting' && !hasOpenSeat(game);
