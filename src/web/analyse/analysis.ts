/** A game with its variations, and the places in it that can be looked at. */
import { gameState } from '../../rules/game-state.ts';
import { moverPosition } from '../../rules/game-view.ts';
import { type Game, type GameEvent, isTurn } from '../../rules/game.ts';
import { type Position, tilesNotSeen } from '../../rules/position.ts';
import { subtractTiles } from '../../rules/tiles.ts';

export interface Variation {
  /** How many of the game's own events come before it. */
  readonly from: number;
  readonly events: readonly GameEvent[];
}

export interface Analysis {
  readonly game: Game;
  readonly variations: readonly Variation[];
}

export interface Place {
  /** Missing in the game itself. */
  readonly variation?: number;
  /** How many events have happened, counting from the start of the game. */
  readonly at: number;
}

/** An analysis, and where one stands in it. */
export interface Visit extends Place {
  readonly analysis: Analysis;
}

/** The game as it goes in a variation, or as it is. */
export function lineOf({ game, variations }: Analysis, variation?: number): Game {
  if (variation === undefined) return game;
  const { from, events } = variations[variation];
  return { ...game, events: [...game.events.slice(0, from), ...events] };
}

/** Where stepping stops: before each turn or challenge, and at the end. */
export function stopsOf({ events }: Game): number[] {
  const isStop = (event: GameEvent, index: number): boolean => {
    if (event.kind === 'withdrawal') return events[index - 1]?.kind !== 'challenge';
    return event.kind === 'challenge' || (isTurn(event) && !(event.kind === 'pass' && event.lost));
  };
  return [...events.flatMap((event, index) => (isStop(event, index) ? index : [])), events.length];
}

/** The first stop at or after a place. One that a variation shares with the game is the game's. */
export function visitAt(analysis: Analysis, { variation, at }: Place): Visit {
  const within = variation !== undefined && at > (analysis.variations[variation]?.from ?? Infinity);
  const line = lineOf(analysis, within ? variation : undefined);
  const stop = stopsOf(line).find((other) => other >= at) ?? line.events.length;
  return within ? { analysis, variation, at: stop } : { analysis, at: stop };
}

/** The turn that was taken at a stop, if one was. */
export function turnAt({ events }: Game, at: number): (GameEvent & { kind: 'play' | 'exchange' | 'pass' }) | undefined {
  const event = events.at(at);
  return event && isTurn(event) ? event : undefined;
}

/**
 * The position that the mover faced. The other racks stay hidden, as they were, unless the position was set up with
 * them and nobody has moved since.
 */
export function positionAt(line: Game, at: number): Position {
  const position = moverPosition(line, at);
  const { board, racks, rackSizes, bagSize, turn } = gameState(line, at);
  const others = [...racks.slice(turn + 1), ...racks.slice(0, turn)];
  const unseen = tilesNotSeen(board, others.flat());
  const follows = bagSize === 0 && position.racks[0].length < rackSizes[turn] && unseen.length === rackSizes[turn];
  const rack = follows && subtractTiles(unseen, position.racks[0]).missing.length === 0 ? unseen : position.racks[0];
  const asSetUp = line.opening && !line.events.slice(0, at).some(isTurn);
  const shown = asSetUp && subtractTiles(unseen, rack).missing.length === 0;
  return { ...position, racks: [rack, ...(shown ? others : position.racks.slice(1))] };
}
