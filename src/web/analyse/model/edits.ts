/** Entering moves, racks and notes in an analysis, and rearranging its lines. What is impossible throws an `InputError`. */
import type { Coordinates } from '../../../rules/coordinates.ts';
import { unlessInputError } from '../../../rules/errors.ts';
import { gameState } from '../../../rules/game-state.ts';
import { type Game, type GameEvent, isTurn, moveOf } from '../../../rules/game.ts';
import { tilesUsed } from '../../../rules/move.ts';
import { advance } from '../../../rules/outcomes.ts';
import { type Entry, recordTurn } from '../../../rules/recorder.ts';
import { sameData } from '../../../rules/same-data.ts';
import { RACK_SIZE, sortTiles, subtractTiles, type Tile, uniteTiles } from '../../../rules/tiles.ts';
import {
  type Cursor,
  cursorAt,
  type Events,
  inferredRack,
  lineOf,
  type MarkedEvent,
  positionAt,
  truncate,
  turnAt,
  withLine,
  withMainLine,
} from './analysis.ts';
import { resumeAside, revise, typedRack } from './corrections.ts';
import { moveKey } from './moves.ts';
import { enteredEvents, omit, tilesOf } from './replay.ts';

function otherLines({ analysis, variation }: Cursor): Events[] {
  return analysis.variations.flatMap((_, index) => (index === variation ? [] : [lineOf(analysis, index).events]));
}

/** Goes on from the cursor's place with `events`, a whole line: in the same line if it ends here, or else in a new one. */
function continueWith(cursor: Cursor, events: Events): Cursor {
  const { analysis, variation, at } = cursor;
  const { variations } = analysis;
  if (at === lineOf(analysis, variation).events.length) {
    return { analysis: withLine(cursor, events), variation, at: events.length };
  }
  const from = variation === undefined ? at : variations[variation].from;
  const branched = { ...analysis, variations: [...variations, { from, events: events.slice(from) }] };
  return { analysis: branched, variation: variations.length, at: events.length };
}

/** Whatever is played instead, the next player holds what they held in the game. */
function withNextRack(line: Game, at: number, tried: Game): Game {
  const reply = line.events.findIndex((event, index) => index > at && isTurn(event));
  const { turn, racks, rackSizes, phase } = gameState(tried);
  if (phase !== 'playing' || line.events[reply]?.seat !== turn || racks[turn].length === rackSizes[turn]) return tried;
  const [rack] = positionAt(line, reply).racks;
  // The play that is being tried may have used a tile of that rack.
  const told = rack.length > 0 && unlessInputError(() => recordTurn(tried, { kind: 'rack', seat: turn, rack }));
  return told || tried;
}

/**
 * The rack for an entry in the middle of a line, where the turn that was taken shows more than the events before it.
 * A move that cannot have come from that rack may be fixing a slip, so it is held only to what was typed.
 */
function rackShown(line: Game, at: number, entry: Entry): readonly Tile[] | undefined {
  const [shown] = positionAt(line, at).racks;
  if (sameData(shown, inferredRack(gameState(line, at)))) return undefined;
  const used = entry.kind === 'play' || entry.kind === 'exchange' ? tilesUsed(entry) : [];
  const next = turnAt(line, at);
  if (!next || uniteTiles(shown, used).length <= RACK_SIZE) return shown;
  const typed = typedRack(line, at);
  return typed.length > 0 && !sameData(typed, tilesOf(next)) ? typed : undefined;
}

/** Makes a move or another entry. In the middle of a line it follows the line if it can, and otherwise branches. */
export function enter(cursor: Cursor, entry: Entry, coordinates?: Coordinates): Cursor {
  const { analysis, variation, at } = cursor;
  const line = lineOf(analysis, variation);
  const before = truncate(line, at);
  const tried = advance(before, enteredEvents(gameState(before), entry, rackShown(line, at, entry), coordinates));
  const made = moveOf(tried.events[at]);
  const repeats = (event: GameEvent | undefined): boolean => {
    const move = event && moveOf(event);
    return !!made && !!move && moveKey(move) === moveKey(made);
  };
  const known = analysis.variations.findIndex(({ from, events }) => from === at && repeats(events[0]));
  const follows = repeats(turnAt(line, at));
  if (follows || (variation === undefined && known >= 0)) {
    const there = { analysis, variation: follows ? variation : known, at: at + 1 };
    const score = entry.kind === 'play' ? entry.score : undefined;
    return cursorAt(score === undefined ? analysis : setScore(there, at, score).analysis, there);
  }
  const next = continueWith(cursor, (made ? withNextRack(line, at, tried) : tried).events);
  return next.variation === undefined && analysis.aside ? resumeAside(next) : next;
}

/** Says what a seat holds. A rack that the recorded move could not have come from starts a variation. */
export function setRack(cursor: Cursor, seat: number, rack: readonly Tile[]): Cursor {
  const { analysis, variation, at } = cursor;
  const line = lineOf(analysis, variation);
  const told = recordTurn(truncate(line, at), { kind: 'rack', seat, rack });
  const next = turnAt(line, at);
  const wasDealt = line.events.some((event) => 'drawn' in event);
  if (next && !wasDealt && subtractTiles(rack, tilesOf(next)).missing.length === 0) {
    const stated = { ...omit(next, 'rackInferred'), rack: sortTiles(rack) };
    return { ...cursor, analysis: revise(cursor, at, at + 1, [stated]).analysis };
  }
  const last = line.events.at(-1);
  const retold = at === line.events.length && last?.kind === 'rack' && last.seat === seat && !last.notes;
  return continueWith(cursor, retold ? told.events.toSpliced(at - 1, 1) : told.events);
}

/** Says what was recorded for an event, which then stands whatever is corrected. A play that came off takes it along. */
export function setScore(cursor: Cursor, index: number, score: number, kept = true): Cursor {
  const events: MarkedEvent[] = [...lineOf(cursor.analysis, cursor.variation).events];
  events[index] = { ...omit(events[index], 'scoreKept'), score, ...(kept && { scoreKept: true }) };
  const after = events.findIndex((other, later) => later > index && (isTurn(other) || other.kind === 'withdrawal'));
  if (events[index].kind === 'play' && events[after]?.kind === 'withdrawal') {
    events[after] = { ...omit(events[after], 'scoreKept'), score: 0 - score };
  }
  return { ...cursor, analysis: withLine(cursor, events) };
}

/** Changes an event's notes, and the total that was recorded after it where that does not add up. */
export function setRemarks(cursor: Cursor, index: number, notes: readonly string[], total?: number): Cursor {
  const { events } = lineOf(cursor.analysis, cursor.variation);
  const remarks = { ...(notes.length > 0 && { notes }), ...(total !== undefined && { total }) };
  const event = { ...omit(events[index], 'notes', 'total'), ...remarks };
  return sameData(event, events[index]) ? cursor : { ...cursor, analysis: withLine(cursor, events.with(index, event)) };
}

/** Deletes the cursor's line from an event onwards. */
export function deleteFrom(cursor: Cursor, index: number): Cursor {
  const { analysis, variation } = cursor;
  const { game, variations } = analysis;
  const line = lineOf(analysis, variation);
  if (variation !== undefined) {
    const { from } = variations[variation];
    if (index <= from) return cursorAt({ ...analysis, variations: variations.toSpliced(variation, 1) }, { at: from });
    return { analysis: withLine(cursor, line.events.slice(0, index)), variation, at: index };
  }
  // The rack is most likely right even if the move was not.
  const { seat } = line.events[index];
  const rack = turnAt(line, index) && typedRack(line, index);
  const kept: Events =
    rack?.length && !sameData(rack, gameState(line, index).racks[seat]) ? [{ kind: 'rack', seat, rack }] : [];
  const events = [...game.events.slice(0, index), ...kept];
  return { analysis: withMainLine({ game, variations }, events, otherLines(cursor)), at: events.length };
}

/** The cursor's variation becomes the game, and what the game was becomes a variation. */
export function promote(cursor: Cursor): Cursor {
  const { analysis, variation, at } = cursor;
  const { game } = analysis;
  return cursorAt(withMainLine(analysis, lineOf(analysis, variation).events, [game.events, ...otherLines(cursor)]), {
    at,
  });
}
