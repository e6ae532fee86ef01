/**
 * A record as a score sheet: what was written down, apart from what follows from it. Entering the sheet again after an
 * earlier turn has changed works out the seats, scores, totals and inferred racks afresh.
 */
import { type Board, EMPTY, tileAt } from '../../../rules/board.ts';
import { type Coordinates, squareAlong } from '../../../rules/coordinates.ts';
import { attempt, InputError } from '../../../rules/errors.ts';
import { applyEvent, gameState, type GameState, withEvents } from '../../../rules/game-state.ts';
import { type Game, type GameEvent, isEndRack, isTurn, moveOf } from '../../../rules/game.ts';
import { type Play, tilesUsed } from '../../../rules/move.ts';
import { advance } from '../../../rules/outcomes.ts';
import { misplaced } from '../../../rules/placement.ts';
import { type Entry, entryEvents } from '../../../rules/recorder.ts';
import { sameData } from '../../../rules/same-data.ts';
import { scorePlay, wordsFormed } from '../../../rules/scoring.ts';
import { letterOf, RACK_SIZE, sortTiles, type Tile, uniteTiles } from '../../../rules/tiles.ts';
import { truncate, inferredRack, type MarkedEvent, type SheetLine } from './analysis.ts';

/** The tiles that an event takes from a rack. */
export function tilesOf(event: GameEvent): Tile[] {
  const move = moveOf(event);
  return move ? sortTiles(tilesUsed(move)) : [];
}

export function omit(event: MarkedEvent, ...fields: readonly string[]): MarkedEvent {
  return Object.fromEntries(Object.entries(event).filter(([field]) => !fields.includes(field))) as MarkedEvent;
}

/** A total is kept only while it does not add up. */
const withoutRightTotal = ({ scores }: GameState, event: MarkedEvent): MarkedEvent =>
  event.total === scores[event.seat] + (event.score ?? 0) ? omit(event, 'total') : event;

/** The entry that makes a turn or a challenge, with no rack. */
export function entryOf(event: MarkedEvent): Entry {
  if (event.kind === 'challenge') return { kind: 'challenge', valid: event.valid, words: event.words };
  if (event.kind === 'exchange' && !event.tiles) return { kind: 'unknown-exchange', count: event.count };
  return { ...moveOf(event)!, ...(event.scoreKept && { score: event.score }) };
}

/** A move from a rack that is partly known shows more of it. */
function withRack(entry: Entry, known: readonly Tile[]): Entry {
  if (entry.kind === 'unknown-exchange') return { ...entry, rack: known };
  if (known.length === 0 || !(entry.kind === 'play' || entry.kind === 'exchange' || entry.kind === 'pass'))
    return entry;
  const whole = uniteTiles(known, tilesUsed(entry));
  return { ...entry, rack: whole.length > RACK_SIZE ? known : whole };
}

/** The events of an entry made from `rack`, or else from what the record has shown of it, with their marks. */
export function enteredEvents(
  state: GameState,
  entry: Entry,
  rack?: readonly Tile[],
  coordinates?: Coordinates,
): MarkedEvent[] {
  const [first, ...rest] = entryEvents(state, withRack(entry, rack ?? inferredRack(state)), coordinates);
  const marks = {
    ...(!rack && isTurn(first) && first.rack && { rackInferred: true as const }),
    ...(entry.kind === 'play' && entry.score !== undefined && { scoreKept: true as const }),
  };
  return [{ ...first, ...marks }, ...rest];
}

const followsOwnRack = (earlier: GameEvent | undefined, seat: number): boolean =>
  earlier?.kind === 'rack' && earlier.seat === seat;

/** A file has no marks, so there a part of a rack is taken to be inferred if it tells nothing new. */
function isRackInferred(state: GameState, event: MarkedEvent, earlier?: GameEvent): boolean {
  const { rack = [], seat } = event;
  if (event.rackInferred || rack.length === 0) return true;
  const follows = sameData(sortTiles(rack), uniteTiles(state.racks[seat], tilesOf(event)));
  if (followsOwnRack(earlier, seat)) return follows;
  return rack.length < state.rackSizes[seat] && (follows || sameData(sortTiles(rack), tilesOf(event)));
}

/** What the rules give for an end rack, counted as play ends: before any other has been. */
function countedAs(game: Game, { kind }: GameEvent, seat: number): GameEvent | undefined {
  const first = game.events.findIndex(isEndRack);
  let ended = first < 0 ? game : truncate(game, first);
  const { phase, turn } = gameState(ended);
  if (phase === 'out-play') ended = withEvents(ended, [{ kind: 'accept', seat: turn }]);
  return advance(ended, []).events.find(
    (other) => other.kind === kind && (kind === 'out-bonus' || other.seat === seat),
  );
}

function turnLine(state: GameState, turn: MarkedEvent, earlier?: GameEvent): Omit<SheetLine, 'skip'> {
  let event = omit(turn, 'drawn', 'rackInferred', ...(isRackInferred(state, turn, earlier) ? ['rack'] : []));
  const made = attempt(() =>
    entryEvents({ ...state, turn: turn.seat }, { ...entryOf(turn), rack: event.rack } as Entry),
  );
  const isRegular = !(made instanceof InputError) && made[0].kind === turn.kind && !('lost' in turn);
  const irregular = !isRegular && { irregular: true };
  if (event.kind !== 'play') return { event, ...irregular };
  const { play, score } = event;
  if (score !== scorePlay(state.board, play, state.rules.bingoBonus)) event = { ...event, scoreKept: true };
  const word = play.tiles.map((tile, step) => (tile === EMPTY ? tileAt(state.board, squareAlong(play, step)) : tile));
  return { event, word, ...irregular };
}

/** The lines for a game's events from `from` on, one for each. A game that was dealt gains its last racks. */
export function sheetOf(game: Game, from: number): SheetLine[] {
  const seats = game.players.length;
  const wasDealt = game.events.some((event) => 'drawn' in event);
  const { racks, phase } = gameState(game);
  const lastRacks = racks.flatMap((rack, seat): GameEvent[] =>
    wasDealt && phase === 'playing' && rack.length > 0 ? [{ kind: 'rack', seat, rack }] : [],
  );
  let next = gameState(game, from);
  return [...game.events.slice(from), ...lastRacks].map((recorded, offset): SheetLine => {
    const state = next;
    const event = withoutRightTotal(state, recorded);
    next = applyEvent(state, event);
    const skip = (event.seat - state.turn + seats) % seats;
    if (isTurn(event)) {
      const turn = wasDealt ? { rack: state.racks[event.seat], ...event } : event;
      return { skip, ...turnLine(state, turn, game.events[from + offset - 1]) };
    }
    if (event.kind === 'withdrawal') {
      const differs = event.score + (state.lastPlay?.score ?? 0) !== 0;
      return { skip, event: { ...omit(event, 'rack'), ...(differs && { scoreKept: true }) } };
    }
    if (event.kind === 'rack' && attempt(() => entryEvents(state, event)) instanceof InputError) {
      return { skip, event, irregular: true };
    }
    if (!('tiles' in event)) return { skip, event };
    const counted = countedAs(game, event, event.seat);
    const agrees =
      counted?.seat === event.seat && sameData(sortTiles(event.tiles), 'tiles' in counted && counted.tiles);
    if (!agrees) return { skip, event, irregular: true };
    return { skip, event: { ...omit(event, 'rack'), ...(counted.score !== event.score && { scoreKept: true }) } };
  });
}

/** The word as it was written, on the same squares. It goes through whatever it went through, and any like letter. */
function refit(board: Board, play: Play, word: readonly Tile[], coordinates?: Coordinates): Play {
  const tiles = word.map((tile, step) => {
    const square = squareAlong(play, step);
    const there = tileAt(board, square);
    if (there === EMPTY) return tile;
    if (play.tiles[step] === EMPTY || letterOf(there) === letterOf(tile)) return EMPTY;
    throw misplaced('play-occupied', board, square, coordinates);
  });
  if (tiles.every((tile) => tile === EMPTY)) throw misplaced('play-occupied', board, play, coordinates);
  return { ...play, tiles };
}

/** The play with the tiles that touch the ends of its word. */
function wholeWord(board: Board, play: Play): Play {
  const touching = (from: number, step: number): Tile[] =>
    tileAt(board, squareAlong(play, from)) === EMPTY ? [] : [EMPTY, ...touching(from + step, step)];
  const before = touching(-1, -1);
  const { row, column } = squareAlong(play, -before.length);
  return { ...play, row, column, tiles: [...before, ...play.tiles, ...touching(play.tiles.length, 1)] };
}

function turnEvent(game: Game, { event, word, irregular }: SheetLine, seat: number, at?: Coordinates): MarkedEvent {
  const state = { ...gameState(game), turn: seat };
  const { board, rules, phase, rackSizes } = state;
  const laid = event.kind === 'play' ? { ...event, play: refit(board, event.play, word!, at) } : event;
  if (irregular && phase !== 'over' && (laid.kind === 'pass' || !rackSizes.includes(0))) {
    const isScored = laid.kind === 'play' && !laid.scoreKept;
    return { ...laid, seat, ...(isScored && { score: scorePlay(board, laid.play, rules.bingoBonus) }) };
  }
  const entry = entryOf(laid.kind === 'play' ? { ...laid, play: wholeWord(board, laid.play) } : laid);
  const made = attempt(() => enteredEvents(state, entry, event.rack, at));
  if (!(made instanceof InputError)) return { ...event, ...made[0] };
  if (event.rack ?? followsOwnRack(game.events.at(-1), seat)) throw made;
  // The board is a better witness than the tiles that the seat was thought to have kept.
  return { ...event, ...enteredEvents(state, entry, [], at)[0] };
}

function notEnded(): InputError {
  return new InputError('game-not-ended', 'the game does not end here');
}

/** The event that a line comes to at the end of a game, or none if it is there already. It throws if it does not fit. */
function eventOf(game: Game, line: SheetLine, coordinates?: Coordinates): MarkedEvent | undefined {
  const { event, skip, irregular } = line;
  const state = gameState(game);
  const { lastPlay, turn, phase } = state;
  const seat = (turn + skip) % game.players.length;
  // After an out-play there is no turn left to lose.
  if (event.kind === 'pass' && event.lost && !event.notes && phase === 'counting' && lastPlay) return undefined;
  // A turn that was out of order is in order once the one that was left out is there.
  if (isTurn(event)) return turnEvent(game, line, event.seat === turn ? turn : seat, coordinates);
  switch (event.kind) {
    case 'rack':
      return { ...event, seat, ...(!irregular && entryEvents(state, { ...event, seat })[0]) };
    case 'accept':
      if (phase === 'playing') throw notEnded();
      return phase === 'out-play' ? { ...event, seat } : undefined;
    case 'out-bonus':
    case 'rack-penalty': {
      const counted = irregular ? undefined : countedAs(game, event, seat);
      if (!counted && !irregular && (phase === 'playing' || event.kind === 'out-bonus')) throw notEnded();
      if (!counted) return { ...event, seat };
      if (game.events.some((other) => other.kind === counted.kind && other.seat === counted.seat)) return undefined;
      return { ...event, ...counted, ...(event.scoreKept && { score: event.score }) };
    }
    case 'forfeit':
      return event.reason === 'challenge' ? { ...event, seat } : event;
    case 'time-penalty':
    case 'clock':
      return event;
    default:
  }
  if (!lastPlay) throw new InputError('nothing-to-challenge', 'there is no play to challenge');
  if (event.kind === 'withdrawal') {
    return { ...event, seat: lastPlay.seat, score: event.scoreKept ? event.score : 0 - lastPlay.score };
  }
  if (event.kind !== 'challenge') return { ...event, seat };
  const { length } = wordsFormed(lastPlay.before.board, lastPlay.play);
  const words = event.words.filter((word) => word < length);
  return { ...event, seat, words: words.length > 0 ? words : [0] };
}

export interface Replayed {
  readonly game: Game;
  /** The lines from the first turn that does not fit, and why it does not. */
  readonly rest: readonly SheetLine[];
  readonly conflict?: InputError;
}

/** Enters the lines after a game's events, as far as they fit. */
export function replaySheet(start: Game, lines: readonly SheetLine[], coordinates?: Coordinates): Replayed {
  let game = start;
  // A rack stays with the turn that it was typed for.
  let settled = { game, count: 0 };
  for (const [index, line] of lines.entries()) {
    const before = game;
    const event = attempt(() => eventOf(before, line, coordinates));
    if (event instanceof InputError) return { game: settled.game, rest: lines.slice(settled.count), conflict: event };
    if (event) game = withEvents(game, [withoutRightTotal(gameState(game), event)]);
    if (event?.kind !== 'rack') settled = { game, count: index + 1 };
  }
  return { game: advance(game, []), rest: [] };
}
