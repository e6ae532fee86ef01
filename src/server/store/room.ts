/** A room is an online game: the rules' game, with the people at it and what they have offered each other. */
import type { Rating } from '../../online/accounts.ts';
import type { GameReply, GameSummary, Seat } from '../../online/games.ts';
import { type GameResult, gameState, nextDeadline, withEvents } from '../../rules/game-state.ts';
import type { Game, GameEvent } from '../../rules/game.ts';
import type { RatingChange } from '../accounts/ratings.ts';
import { apiError } from '../api-error.ts';

export interface RoomSeat {
  readonly kind: Seat['kind'];
  readonly user?: string;
  readonly name?: string;
  readonly rating?: Rating;
  readonly level?: string;
  readonly rated?: RatingChange;
}

/** One entry of a game's log. A takeback is an entry too, so nothing written is ever changed. */
export interface Step {
  /** Who asked for it and in what words, so that the same request is known when it comes again. */
  readonly seat?: number;
  readonly request?: string;
  /** In a takeback, how many of the earlier events stand. */
  readonly kept?: number;
  readonly events: readonly GameEvent[];
}

export interface Standing {
  readonly scores: readonly number[];
  readonly mover: number | null;
  readonly result: GameResult | null;
}

/** All of a room that a list needs. */
export interface RoomHeader {
  readonly id: string;
  readonly version: number;
  readonly status: GameSummary['status'];
  readonly turn: number;
  readonly setupId: string;
  /** The game before the deal. Its players have no names: those belong to the users, who may change or delete them. */
  readonly setup: Game;
  readonly seats: readonly RoomSeat[];
  /** The seat of whoever made the game. */
  readonly host: number;
  readonly invite: string;
  readonly seed: string;
  readonly rated: boolean;
  readonly spectators: boolean;
  readonly listed: boolean;
  readonly rematchOf: string | null;
  readonly standing: Standing;
  /** These three are as in `GameRow`. */
  readonly deadline: number | null;
  readonly refundMs: number | null;
  readonly pausedAt: number | null;
  readonly offers: Pick<GameReply, 'takeback' | 'rematch'>;
  readonly createdAt: number;
  readonly updatedAt: number;
}

export interface History {
  readonly steps: readonly Step[];
  /** What the steps come to, with every rack. */
  readonly game: Game;
}

export interface Room extends RoomHeader, History {}

export function replay({ steps, game }: History, later: readonly Step[]): History {
  for (const { kept, events } of later) {
    game = withEvents(kept === undefined ? game : { ...game, events: game.events.slice(0, kept) }, events);
  }
  return { steps: [...steps, ...later], game };
}

/** The room after a step that led to `game`. Any request for a takeback lapses. */
export function advanced(room: Room, game: Game, step: Omit<Step, 'events'> = {}): Room {
  const state = gameState(game);
  const { scores, result = null } = state;
  const since = state.clocks?.since ?? null;
  return {
    ...room,
    game,
    steps: [...room.steps, { ...step, events: game.events.slice(step.kept ?? room.game.events.length) }],
    status: result ? 'over' : 'playing',
    turn: room.steps.length,
    standing: { scores, mover: result ? null : state.turn, result },
    deadline: nextDeadline(state) ?? null,
    refundMs: since === null ? null : 0,
    pausedAt: room.pausedAt === null ? null : since,
    offers: { ...room.offers, takeback: null },
  };
}

/** How many events each takeback left standing. */
export function takebacksOf({ steps }: History): number[] {
  return steps.flatMap(({ kept }) => kept ?? []);
}

/** The seat that the user has or is invited to. */
export function seatOf({ seats }: RoomHeader, user: string | undefined): number | undefined {
  const seat = user === undefined ? -1 : seats.findIndex((occupant) => occupant.user === user);
  return seat < 0 ? undefined : seat;
}

export function playerSeat(room: RoomHeader, user: string): number {
  const seat = seatOf(room, user);
  if (seat !== undefined && room.seats[seat].kind === 'person') return seat;
  throw apiError('not-a-player', 'you have no seat in this game');
}

export function moverOf({ seats, standing }: RoomHeader): RoomSeat | undefined {
  return standing.mover === null ? undefined : seats[standing.mover];
}

export const isUnfinished = ({ status }: RoomHeader): boolean => status === 'waiting' || status === 'playing';
