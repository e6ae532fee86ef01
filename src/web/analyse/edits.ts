/** Every change that can be made to an analysis. An impossible one throws an `InputError`. */
import type { Coordinates } from '../../rules/coordinates.ts';
import { InputError } from '../../rules/errors.ts';
import { gameState, withEvents } from '../../rules/game-state.ts';
import { type Game, type GameEvent, isTurn, moveOf } from '../../rules/game.ts';
import { tilesUsed } from '../../rules/move.ts';
import { advance } from '../../rules/outcomes.ts';
import { checkPlacement } from '../../rules/placement.ts';
import { checkTiles } from '../../rules/position.ts';
import { type Entry, recordTurn } from '../../rules/recorder.ts';
import { RACK_SIZE, sortTiles, subtractTiles, type Tile, uniteTiles } from '../../rules/tiles.ts';
import { type Analysis, lineOf, positionAt, turnAt, type Visit, visitAt } from './analysis.ts';
import { moveKey } from './move-key.ts';

type Events = readonly GameEvent[];

const cut = (game: Game, length: number): Game => ({ ...game, events: game.events.slice(0, length) });

/** The analysis with one line's events replaced. Those that a variation shares with the game must keep their number. */
function withLine({ analysis: { game, variations }, variation }: Visit, events: Events): Analysis {
  if (variation === undefined) return { game: { ...game, events }, variations };
  const { from } = variations[variation];
  return {
    game: { ...game, events: [...events.slice(0, from), ...game.events.slice(from)] },
    variations: variations.with(variation, { from, events: events.slice(from) }),
  };
}

/** The game takes another course. Each of `others`, a whole line, becomes a variation from where it parts with that. */
function withCourse(game: Game, events: Events, others: readonly Events[]): Analysis {
  const variations = others.flatMap((other) => {
    const from = other.findIndex((event, index) => event !== events[index]);
    return from < 0 ? [] : { from, events: other.slice(from) };
  });
  return { game: { ...game, events }, variations };
}

function otherLines({ analysis, variation }: Visit): Events[] {
  return analysis.variations.flatMap((_, index) => (index === variation ? [] : [lineOf(analysis, index).events]));
}

/** Goes on from the visit's place with `events`, a whole line: in the same line if it ends here, or else in a new one. */
function continueWith(visit: Visit, events: Events): Visit {
  const { analysis, variation, at } = visit;
  const { game, variations } = analysis;
  if (at === lineOf(analysis, variation).events.length) {
    return { analysis: withLine(visit, events), variation, at: events.length };
  }
  const from = variation === undefined ? at : variations[variation].from;
  const branched = { game, variations: [...variations, { from, events: events.slice(from) }] };
  return { analysis: branched, variation: variations.length, at: events.length };
}

/** A move from a rack that is partly known shows more of it. */
function withRack(entry: Entry, known: readonly Tile[]): Entry {
  if (entry.kind === 'unknown-exchange') return { ...entry, rack: known };
  if (known.length === 0 || !(entry.kind === 'play' || entry.kind === 'exchange' || entry.kind === 'pass'))
    return entry;
  const whole = uniteTiles(known, tilesUsed(entry));
  return { ...entry, rack: whole.length > RACK_SIZE ? known : whole };
}

/** Whatever is played instead, the next player holds what they held in the game. */
function withNextRack(line: Game, at: number, tried: Game): Game {
  const reply = line.events.findIndex((event, index) => index > at && isTurn(event));
  const { turn, racks, rackSizes, phase } = gameState(tried);
  if (phase !== 'playing' || line.events[reply]?.seat !== turn || racks[turn].length === rackSizes[turn]) return tried;
  const [rack] = positionAt(line, reply).racks;
  try {
    return rack.length > 0 ? recordTurn(tried, { kind: 'rack', seat: turn, rack }) : tried;
  } catch {
    // The play that is being tried has used a tile of that rack.
    return tried;
  }
}

/** Makes a move or another entry. In the middle of a line it follows the line if it can, and otherwise branches. */
export function enter(visit: Visit, entry: Entry, coordinates?: Coordinates): Visit {
  const { analysis, variation, at } = visit;
  const line = lineOf(analysis, variation);
  const tried = recordTurn(cut(line, at), withRack(entry, positionAt(line, at).racks[0]), coordinates);
  const made = moveOf(tried.events[at]);
  if (!made) return continueWith(visit, tried.events);
  const repeats = (event: GameEvent | undefined): boolean => {
    const move = event && moveOf(event);
    return !!move && moveKey(move) === moveKey(made);
  };
  if (repeats(turnAt(line, at))) return visitAt(analysis, { variation, at: at + 1 });
  const known = analysis.variations.findIndex(({ from, events }) => from === at && repeats(events[0]));
  if (variation === undefined && known >= 0) return visitAt(analysis, { variation: known, at: at + 1 });
  return continueWith(visit, withNextRack(line, at, tried).events);
}

/** Says what a seat holds. A rack that the recorded move could not have come from starts a variation. */
export function setRack(visit: Visit, seat: number, rack: readonly Tile[]): Visit {
  const { analysis, variation, at } = visit;
  const line = lineOf(analysis, variation);
  const told = recordTurn(cut(line, at), { kind: 'rack', seat, rack });
  const next = turnAt(line, at);
  const move = next && moveOf(next);
  const wasDealt = line.events.some((event) => 'drawn' in event);
  if (next && !wasDealt && subtractTiles(rack, move ? tilesUsed(move) : []).missing.length === 0) {
    return { ...visit, analysis: withLine(visit, line.events.with(at, { ...next, rack: sortTiles(rack) })) };
  }
  const last = line.events.at(-1);
  const retold = at === line.events.length && last?.kind === 'rack' && last.seat === seat && !last.notes;
  return continueWith(visit, retold ? told.events.toSpliced(at - 1, 1) : told.events);
}

/** Changes what was written down for an event of the visit's line. A play that came off takes its new score with it. */
export function amend(visit: Visit, index: number, change: { score?: number; notes: readonly string[] }): Visit {
  const events = [...lineOf(visit.analysis, visit.variation).events];
  const { score = events[index].score, notes } = change;
  const { notes: _, ...event } = events[index];
  events[index] = { ...event, ...(score !== undefined && { score }), ...(notes.length > 0 && { notes }) };
  const after = events.findIndex((other, later) => later > index && (isTurn(other) || other.kind === 'withdrawal'));
  if (event.kind === 'play' && score !== event.score && events[after]?.kind === 'withdrawal') {
    events[after] = { ...events[after], score: 0 - (score ?? 0) };
  }
  return { ...visit, analysis: withLine(visit, events) };
}

/** Deletes the visit's line from an event onwards. */
export function deleteFrom(visit: Visit, index: number): Visit {
  const { analysis, variation } = visit;
  const { game, variations } = analysis;
  const line = lineOf(analysis, variation);
  if (variation !== undefined) {
    const { from } = variations[variation];
    if (index <= from) return visitAt({ game, variations: variations.toSpliced(variation, 1) }, { at: from });
    return { analysis: withLine(visit, line.events.slice(0, index)), variation, at: index };
  }
  // The rack is most likely right even if the move was not.
  const { seat, rack } = line.events[index];
  const kept: Events = rack && turnAt(line, index) ? [{ kind: 'rack', seat, rack }] : [];
  const events = [...game.events.slice(0, index), ...kept];
  return { analysis: withCourse(game, events, otherLines(visit)), at: events.length };
}

/** The visit's variation becomes the game, and what the game was becomes a variation. */
export function promote(visit: Visit): Visit {
  const { analysis, variation, at } = visit;
  const { game } = analysis;
  return visitAt(withCourse(game, lineOf(analysis, variation).events, [game.events, ...otherLines(visit)]), { at });
}

/**
 * Puts a variation of one move in the place of the game's move, and keeps the rest of the game: for a slip in entering
 * it. There is no result if the variation is longer, or if the later plays no longer fit.
 */
export function correct(visit: Visit): Visit | undefined {
  const { game, variations } = visit.analysis;
  const { from, events } = variations[visit.variation!];
  const [turn, ...more] = events.filter(({ kind }) => kind !== 'rack');
  const wrong = turnAt(game, from);
  if (!turn || more.length > 0 || !isTurn(turn) || !wrong || game.events.some((event) => 'drawn' in event)) {
    return undefined;
  }
  let mended = withEvents(cut(game, from), [wrong.notes ? { ...turn, notes: wrong.notes } : turn]);
  try {
    for (const event of game.events.slice(from + 1)) {
      const { board, rules, lastPlay } = gameState(mended);
      if (event.kind === 'play') checkPlacement(board, event.play);
      if (event.kind === 'out-bonus' || event.kind === 'rack-penalty') continue;
      mended = withEvents(mended, [
        event.kind === 'withdrawal' ? { ...event, score: 0 - (lastPlay?.score ?? 0) } : event,
      ]);
      checkTiles({ board: gameState(mended).board, racks: [], scores: [], scorelessTurns: 0, rules });
    }
  } catch (error) {
    if (error instanceof InputError) return undefined;
    throw error;
  }
  // The tiles left at the end may be others now, so they are counted again.
  return visitAt(withCourse(game, advance(mended, []).events, otherLines(visit)), { at: from + 1 });
}
