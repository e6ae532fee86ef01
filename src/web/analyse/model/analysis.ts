/** A game with its variations, and the places in it that can be looked at. */
import { gameState, type GameState } from '../../../rules/game-state.ts';
import { moverPosition } from '../../../rules/game-view.ts';
import { type Game, type GameEvent, isTurn } from '../../../rules/game.ts';
import { type Position, tilesNotSeen } from '../../../rules/position.ts';
import { sameData } from '../../../rules/same-data.ts';
import { subtractTiles, type Tile } from '../../../rules/tiles.ts';

/** The marks tell a correction what it may work out again. */
export type MarkedEvent = GameEvent & {
  /** The score is the one that was recorded, whatever the rules give. */
  readonly scoreKept?: true;
  /** Nobody gave this rack: it follows from the events before it and the tiles used. */
  readonly rackInferred?: true;
};

/** An event as it was written down, which can be entered after other events than those that it followed. */
export interface SheetLine {
  readonly event: MarkedEvent;
  /** How many seats after the one to move it belonged to. */
  readonly skip: number;
  /** A play's main word, with the letters that it went through. */
  readonly word?: readonly Tile[];
  /** The rules would not have given this event, so it is not held to them. */
  readonly irregular?: boolean;
}

export interface Variation {
  /** How many of the game's own events come before it. */
  readonly from: number;
  readonly events: readonly GameEvent[];
}

export interface Analysis {
  readonly game: Game;
  readonly variations: readonly Variation[];
  /** The end of the game, from a turn that a correction has left with no place on the board. */
  readonly aside?: readonly SheetLine[];
}

export interface Place {
  /** Missing in the game itself. */
  readonly variation?: number;
  /** How many events have happened, counting from the start of the game. */
  readonly at: number;
}

/** An analysis, and where one stands in it. */
export interface Cursor extends Place {
  readonly analysis: Analysis;
}

/** The game as it goes in a variation, or as it is. */
export function lineOf({ game, variations }: Analysis, variation?: number): Game {
  if (variation === undefined) return game;
  const { from, events } = variations[variation];
  return { ...game, events: [...game.events.slice(0, from), ...events] };
}

export type Events = readonly GameEvent[];

export const truncate = (game: Game, length: number): Game => ({ ...game, events: game.events.slice(0, length) });

/** The analysis with one line's events replaced. Those that a variation shares with the game must keep their number. */
export function withLine({ analysis, variation }: Cursor, events: Events): Analysis {
  const { game, variations } = analysis;
  if (variation === undefined) return { ...analysis, game: { ...game, events } };
  const { from } = variations[variation];
  return {
    ...analysis,
    game: { ...game, events: [...events.slice(0, from), ...game.events.slice(from)] },
    variations: variations.with(variation, { from, events: events.slice(from) }),
  };
}

/** The game takes another course. Each of `others`, a whole line, becomes a variation from where it parts with that. */
export function withMainLine({ game, aside = [] }: Analysis, events: Events, others: readonly Events[]): Analysis {
  const variations = others.flatMap((other) => {
    const from = other.findIndex((event, index) => !sameData(event, events[index]));
    return from < 0 ? [] : { from, events: other.slice(from) };
  });
  return { game: { ...game, events }, variations, ...(aside.length > 0 && { aside }) };
}

/** Whether it is a turn that its player chose, as against one lost to a challenge. */
export const isChosen = (event: GameEvent): boolean => isTurn(event) && !(event.kind === 'pass' && event.lost);

/** Where stepping stops: before each turn or challenge, and at the end. */
export function stopsOf({ events }: Game): number[] {
  const isStop = (event: GameEvent, index: number): boolean => {
    if (event.kind === 'withdrawal') return events[index - 1]?.kind !== 'challenge';
    return event.kind === 'challenge' || isChosen(event);
  };
  return [...events.flatMap((event, index) => (isStop(event, index) ? index : [])), events.length];
}

/** The first stop at or after a place. One that a variation shares with the game is the game's. */
export function cursorAt(analysis: Analysis, { variation, at }: Place): Cursor {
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

/** The mover's rack: the tiles that are `known` to be on it, or the whole of it where no others are left. */
export function inferredRack(state: GameState, known = state.racks[state.turn]): readonly Tile[] {
  const { board, racks, rackSizes, bagSize, turn } = state;
  if (bagSize > 0 || known.length >= rackSizes[turn]) return known;
  const unseen = tilesNotSeen(board, racks.toSpliced(turn, 1).flat());
  return unseen.length === rackSizes[turn] && subtractTiles(unseen, known).missing.length === 0 ? unseen : known;
}

/**
 * The position that the mover faced. The other racks stay hidden, as they were, unless the position was set up with
 * them and nobody has moved since.
 */
export function positionAt(line: Game, at: number): Position {
  const position = moverPosition(line, at);
  const state = gameState(line, at);
  const { board, racks, turn } = state;
  const others = [...racks.slice(turn + 1), ...racks.slice(0, turn)];
  const unseen = tilesNotSeen(board, others.flat());
  const rack = inferredRack(state, position.racks[0]);
  const asSetUp = line.opening && !line.events.slice(0, at).some(isTurn);
  const shown = asSetUp && subtractTiles(unseen, rack).missing.length === 0;
  return { ...position, racks: [rack, ...(shown ? others : position.racks.slice(1))] };
}
