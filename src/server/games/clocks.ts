/**
 * The mover is not charged for time that the server did not let them use. Until the next step that time is only a number
 * in the game's row, so giving it back does not change `turn`, and a move that is sent again still counts.
 */
import { gameState, withEvents } from '../../rules/game-state.ts';
import type { Game } from '../../rules/game.ts';
import { resumeClock } from '../../rules/referee.ts';
import { moverOf, type Room, type RoomHeader } from '../store/room.ts';

/** The computer's clock stands while it waits for a thread. Its thinking is charged when it moves. */
const isComputerTurn = (room: RoomHeader): boolean => moverOf(room)?.kind === 'computer';

export function deadlineOf(room: RoomHeader): number | null {
  return room.pausedAt !== null || isComputerTurn(room) ? null : room.deadline;
}

/** The game with the turn's clock started that much later. */
function refunded(game: Game, refundMs: number): Game {
  const since = gameState(game).clocks?.since;
  return since === undefined || refundMs <= 0 ? game : resumeClock(game, since + refundMs);
}

/** The game in which to act at `now`, so that the mover is charged the right time. `thinkingMs` is the computer's. */
export function gameToActIn(room: Room, now: number, thinkingMs = 0): Game {
  const { game, refundMs, pausedAt } = room;
  if (isComputerTurn(room)) return refunded(game, now - thinkingMs - (gameState(game).clocks?.since ?? now));
  return refunded(game, (refundMs ?? 0) + now - (pausedAt ?? now));
}

/** The game with its clocks as they stand. */
export function gameToShow(room: Room): Game {
  const { clocks, turn } = gameState(room.game);
  if (clocks?.since === undefined) return room.game;
  const stopped = (game: Game, at: number): Game =>
    withEvents(game, [{ kind: 'clock', seat: turn, running: false, at }]);
  if (isComputerTurn(room)) return stopped(room.game, clocks.since);
  const game = refunded(room.game, room.refundMs ?? 0);
  return room.pausedAt === null ? game : stopped(game, room.pausedAt);
}
