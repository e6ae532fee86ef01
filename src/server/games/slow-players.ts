/** What the others can do about a player who does not move: nudge them, and in the end claim the game or put it away. */
import type { ClaimRequest } from '../../online/games.ts';
import { LIMITS } from '../../online/limits.ts';
import { advance } from '../../rules/outcomes.ts';
import { apiError } from '../api-error.ts';
import type { RoomStore } from '../store/room-store.ts';
import {
  activeSeat,
  activeSeats,
  advanced,
  cancelled,
  checkPlaying,
  moverOf,
  playerSeat,
  type Room,
  type RoomHeader,
  waitsFor,
} from '../store/room.ts';
import { gameToActIn } from './clocks.ts';
import { atTurn } from './turns.ts';

/** The mover, if that is another person for whom this seat is waiting. */
function awaitedBy(room: RoomHeader, seat: number): number | undefined {
  const { mover } = room.standing;
  const waits = mover !== null && mover !== seat && activeSeats(room).includes(seat) && waitsFor(room, seat) === null;
  return waits && moverOf(room)?.kind === 'person' ? mover : undefined;
}

export function nudgeAt(room: RoomHeader, seat: number): number | null {
  const mover = awaitedBy(room, seat);
  if (mover === undefined) return null;
  const { nudgedAt } = room.seats[mover];
  return Math.max(room.turnAt ?? 0, nudgedAt === undefined ? 0 : nudgedAt + LIMITS.nudgeMs);
}

/** A game with a deadline ends by itself. */
export function claimAt(room: RoomHeader, seat: number): number | null {
  if (room.turnAt === null || room.deadline !== null || room.pausedAt !== null) return null;
  const { mover } = room.standing;
  // An unanswered takeback must not keep a game alive, but a mover who waits for a word is not the one holding it up.
  const isHeldUp = mover !== null && mover !== seat && room.offers.word?.refused !== false;
  return isHeldUp && activeSeats(room).includes(seat) && moverOf(room)?.kind === 'person'
    ? room.turnAt + LIMITS.abandonedMs
    : null;
}

export function nudge(rooms: RoomStore, id: string, user: string): Promise<Room> {
  return rooms.change(id, user, (room) => {
    const seat = playerSeat(room, user);
    checkPlaying(room);
    const mover = awaitedBy(room, seat);
    if (mover === undefined) throw apiError('nobody-to-nudge', 'the game is not waiting for another person');
    const now = Date.now();
    const seconds = Math.ceil(((room.seats[mover].nudgedAt ?? 0) + LIMITS.nudgeMs - now) / 1000);
    if (seconds > 0) throw apiError('nudged-already', 'a player can be nudged once a day', { seconds });
    return { ...room, seats: room.seats.with(mover, { ...room.seats[mover], nudgedAt: now }) };
  });
}

export function claim(rooms: RoomStore, id: string, user: string, { turn, action }: ClaimRequest): Promise<Room> {
  return atTurn(rooms, id, user, {
    turn,
    isDone: (step, seat) => step.seat === seat && step.request === 'claim',
    apply(room, _seat, now) {
      const seat = activeSeat(room, user);
      const { mover } = room.standing;
      if (mover === null || now < (claimAt(room, seat) ?? Infinity)) {
        const days = LIMITS.abandonedMs / 86_400_000;
        throw apiError('not-abandoned', `that takes a game with no deadline, left by another for ${days} days`, {
          days,
        });
      }
      if (action === 'put-away') return cancelled(room, { reason: 'abandoned', seat });
      const game = advance(gameToActIn(room, now), [{ kind: 'forfeit', seat: mover, reason: 'time', at: now }]);
      return advanced(room, game, { seat, request: 'claim' });
    },
  });
}
