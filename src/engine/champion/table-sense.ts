/** What the champion takes from a game beyond the position: the other player's last turn, and the time that it can spare. */
import { clocksAt, gameState } from '../../rules/game-state.ts';
import { type Game, isTurn } from '../../rules/game.ts';
import { scorePlay } from '../../rules/scoring.ts';
import type { LastTurn } from './types.ts';

/**
 * The last turn, as the table saw it, if it tells of the rack of the mover's only opponent. A
 * challenge that failed changes nothing, and a withdrawn play has shown its tiles outright.
 */
export function lastTurnOf(game: Game): LastTurn | undefined {
  const { events } = game;
  const index = events.findLastIndex(isTurn);
  const event = events[index];
  if (!event || game.players.length > 2 || event.seat === gameState(game).turn) return undefined;
  if (event.kind === 'exchange') return { kind: 'exchange', count: event.count };
  if (event.kind !== 'play' || events.slice(index).some(({ kind }) => kind === 'withdrawal')) return undefined;
  const { board } = gameState(game, index);
  return { kind: 'play', board, play: event.play, score: scorePlay(board, event.play, game.rules.bingoBonus) };
}

const TILES_PER_TURN = 4.3;
/** Turns' worth of time held back for the endgame and for the unforeseen. */
const TURNS_IN_RESERVE = 3;
const LEAST_SECONDS = 0.02;

/** How long the mover can think, up to `most` seconds, and still play the game out on its clock. */
export function secondsToSpare(game: Game, most: number, now?: number): number {
  const state = gameState(game);
  const clocks = now === undefined ? state.clocks : clocksAt(state, now);
  if (!clocks || !game.rules.clock) return most;
  const { incrementMs, allowanceMs } = game.rules.clock;
  const remaining = clocks.remainingMs[state.turn];
  const turns = state.bagSize / TILES_PER_TURN / game.players.length + TURNS_IN_RESERVE;
  // The increment comes only after the move, so it cannot all be spent from a clock that is nearly out.
  const share = Math.min(remaining / turns + incrementMs, remaining / 2) + allowanceMs / 2;
  return Math.min(Math.max(share / 1000, LEAST_SECONDS), most);
}
