/** Changes to one turn that the rest of the record follows. An impossible one throws an `InputError`. */
import type { Coordinates } from '../../../rules/coordinates.ts';
import { withPlace } from '../../../rules/errors.ts';
import { gameState, withEvents } from '../../../rules/game-state.ts';
import { type Game, type GameEvent, isTurn } from '../../../rules/game.ts';
import type { Entry } from '../../../rules/recorder.ts';
import { sameData } from '../../../rules/same-data.ts';
import { subtractTiles, type Tile, uniteTiles } from '../../../rules/tiles.ts';
import {
  type Cursor,
  cursorAt,
  isChosen,
  lineOf,
  type MarkedEvent,
  positionAt,
  type SheetLine,
  truncate,
  turnAt,
  withLine,
  withMainLine,
} from './analysis.ts';
import { enteredEvents, entryOf, replaySheet, sheetOf, tilesOf } from './replay.ts';

/** A turn as someone gives it. An empty rack is left to be inferred. */
export interface TypedTurn {
  readonly entry: Entry;
  readonly rack: readonly Tile[];
  readonly coordinates?: Coordinates;
}

function isPartOfChallenge(event: GameEvent): boolean {
  if (event.kind === 'forfeit') return event.reason === 'challenge';
  return event.kind === 'withdrawal' || event.kind.startsWith('challenge') || (isTurn(event) && !isChosen(event));
}

/** Where the turn at `index` starts: at the rack that was typed for it, unless that came with the position. */
function startOf({ analysis, variation }: Cursor, index: number): number {
  const { events, opening } = lineOf(analysis, variation);
  const isDealt = opening !== undefined || events.some((event) => 'drawn' in event);
  if (!isTurn(events[index]) || (isDealt && !events.slice(0, index).some(isTurn))) return index;
  const { seat } = events[index];
  const start = events.slice(0, index).findLastIndex((event) => event.kind !== 'rack' || event.seat !== seat) + 1;
  return Math.max(start, variation === undefined ? 0 : analysis.variations[variation].from);
}

/** The rack that was given for a turn, as against what is inferred of it. */
export function typedRack(line: Game, index: number): readonly Tile[] {
  const earlier = line.events[index - 1] as GameEvent | undefined;
  const [{ event }] = sheetOf(truncate(line, index + 1), index);
  return event.rack ?? (earlier?.kind === 'rack' && earlier.seat === event.seat ? earlier.rack : []);
}

/** The events of a turn that `seat` takes at the end of a game. It inherits the notes of the one that it replaces. */
function eventsOf(game: Game, { entry, rack, coordinates }: TypedTurn, seat: number, old?: GameEvent): MarkedEvent[] {
  const told = rack.length > 0 ? enteredEvents(gameState(game), { kind: 'rack', seat, rack }) : [];
  const state = { ...gameState(withEvents(game, told)), turn: seat };
  const [first, ...rest] = enteredEvents(state, entry, undefined, coordinates);
  const kept = Object.entries(old ?? {}).filter(([field]) => ['notes', 'pragmas', 'at', 'total'].includes(field));
  return [...told, { ...Object.fromEntries(kept), ...first }, ...rest];
}

/** The lines without their first turn or challenge, its rack, and any challenge of it. */
function withoutFirst(lines: readonly SheetLine[]): SheetLine[] {
  const later = lines.slice(lines.findIndex(({ event }) => event.kind !== 'rack') + 1 || lines.length);
  const next = later.findIndex(({ event }) => isChosen(event));
  return later.filter(({ event }, index) => !isPartOfChallenge(event) || (next >= 0 && index > next));
}

/**
 * Puts `events` in the place of the line's events from `from` up to `to`, and enters the rest again, in the game's later
 * variations too. The game's turns that no longer fit are set aside. In a variation they are an error.
 */
export function revise(
  cursor: Cursor,
  from: number,
  to: number,
  events: readonly GameEvent[],
  select: (later: readonly SheetLine[]) => readonly SheetLine[] = (later) => later,
): Cursor {
  const { analysis, variation } = cursor;
  const line = lineOf(analysis, variation);
  const start = withEvents(truncate(line, from), events);
  const at = start.events.length;
  if (variation !== undefined) {
    const { game, conflict } = replaySheet(start, select(sheetOf(line, to)));
    if (conflict) throw withPlace(`turn ${game.events.filter(isTurn).length + 1}`, conflict);
    const isEmptied = game.events.length === analysis.variations[variation].from;
    return isEmptied ? withoutVariation(cursor, at) : cursorAt(withLine(cursor, game.events), { variation, at });
  }
  const { game, rest } = replaySheet(start, select([...sheetOf(line, to), ...(analysis.aside ?? [])]));
  const replaced = line.events.findIndex((event, index) => index >= from && event.kind !== 'rack');
  const others = analysis.variations.map((other, index) => {
    const whole = lineOf(analysis, index);
    // An alternative to a deleted turn has no place in what is left.
    const isLater = replaced >= 0 && other.from >= to && (events.length > 0 || other.from > replaced);
    const followed = isLater ? replaySheet(start, select(sheetOf(whole, to))) : undefined;
    return followed && !followed.conflict ? followed.game.events : whole.events;
  });
  return cursorAt(withMainLine({ ...analysis, aside: rest }, game.events, others), { at });
}

export function replaceTurn(cursor: Cursor, index: number, turn: TypedTurn): Cursor {
  const line = lineOf(cursor.analysis, cursor.variation);
  const start = startOf(cursor, index);
  const old = line.events[index];
  return revise(cursor, start, index + 1, eventsOf(truncate(line, start), turn, old.seat, old));
}

/** Puts a turn before the event at `index`. Each later turn goes to the player whose turn it then is. */
export function insertTurn(cursor: Cursor, index: number, turn: TypedTurn): Cursor {
  const start = startOf(cursor, index);
  const before = truncate(lineOf(cursor.analysis, cursor.variation), start);
  return revise(cursor, start, start, eventsOf(before, turn, gameState(before).turn));
}

/** Deletes a turn with any challenge of it, or a challenge, a time penalty or a resignation. */
export function deleteTurn(cursor: Cursor, index: number): Cursor {
  const start = startOf(cursor, index);
  return revise(cursor, start, start, [], withoutFirst);
}

/** Enters the turns that were set aside, as far as they fit by now. */
export function resumeAside(cursor: Cursor): Cursor {
  const { length } = cursor.analysis.game.events;
  return revise(cursor, length, length, []);
}

/** Replaces the first turn that was set aside or, given nothing, deletes it. */
export function fixAside({ analysis }: Cursor, turn?: TypedTurn): Cursor {
  const { game, aside = [] } = analysis;
  const { length } = game.events;
  const cursor = { analysis, at: length };
  if (!turn) return revise(cursor, length, length, [], withoutFirst);
  const first = aside.findIndex(({ event }) => event.kind !== 'rack');
  const events = eventsOf(game, turn, gameState(game).turn, aside[first].event);
  return revise({ ...cursor, analysis: { ...analysis, aside: aside.slice(first + 1) } }, length, length, events);
}

/** The only turn or challenge of the cursor's variation, with the rack that was typed for it there, if it has just one. */
function onlyTurn({ analysis, variation }: Cursor): (TypedTurn & { from: number; event: GameEvent }) | undefined {
  if (variation === undefined) return undefined;
  const { from, events } = analysis.variations[variation];
  const [event, ...more] = events.filter((other) => isChosen(other) || other.kind === 'challenge');
  if (!event || more.length > 0 || from >= analysis.game.events.length) return undefined;
  const index = from + events.indexOf(event);
  const shown = uniteTiles(positionAt(analysis.game, from).racks[0], tilesOf(event));
  const isInherited = index === from && (!event.rack || sameData(event.rack, shown));
  const rack = isInherited || !isTurn(event) ? [] : typedRack(lineOf(analysis, variation), index);
  return { from, event, entry: entryOf(event), rack };
}

function withoutVariation({ analysis, variation }: Cursor, at: number): Cursor {
  return { analysis: { ...analysis, variations: analysis.variations.toSpliced(variation!, 1) }, at };
}

/** What a variation of one turn can do to the game: take the place of the game's turn, or go in before it. */
export function correctionsFrom(cursor: Cursor): { replace?: () => Cursor; insert?: () => Cursor } {
  const turn = onlyTurn(cursor);
  if (!turn) return {};
  const { from, event } = turn;
  const { game } = cursor.analysis;
  const insert = (): Cursor => insertTurn(withoutVariation(cursor, from), from, turn);
  if (!isTurn(event) || !turnAt(game, from)) return { insert };
  const replace = (): Cursor => {
    const old = typedRack(game, from);
    // A file gives a bingo's tiles as its rack, whether or not anyone saw the rack.
    const isStale = sameData(old, tilesOf(game.events[from])) && subtractTiles(old, tilesOf(event)).missing.length > 0;
    const rack = turn.rack.length > 0 || isStale ? turn.rack : old;
    return replaceTurn(withoutVariation(cursor, from), from, { ...turn, rack });
  };
  return { replace, insert };
}
