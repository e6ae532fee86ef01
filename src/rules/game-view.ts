/** What each person at the table may know, and the score sheet. */
import { applyEvent, gameState, type GameState, initialState, positionOf } from './game-state.ts';
import { type Game, type GameEvent, isEndRack, isTurn, moveOf } from './game.ts';
import { tilesUsed } from './move.ts';
import { type Position, tilesNotSeen } from './position.ts';
import { scorePlay } from './scoring.ts';
import { sortTiles, subtractTiles, type Tile, uniteTiles } from './tiles.ts';

const PRIVATE_FIELDS: ReadonlySet<string> = new Set(['rack', 'drawn', 'tiles', 'notes', 'pragmas']);

function conceal(event: GameEvent): GameEvent {
  if (isEndRack(event)) return event;
  if (event.kind === 'rack') return { kind: 'rack', seat: event.seat, rack: [] };
  return Object.fromEntries(Object.entries(event).filter(([field]) => !PRIVATE_FIELDS.has(field))) as GameEvent;
}

function concealOthers(game: Game, seat: number | undefined): Game {
  return { ...game, events: game.events.map((event) => (event.seat === seat ? event : conceal(event))) };
}

/**
 * The game as one seat may see it, or with no seat as a spectator may: the same events, less the others' racks, draws,
 * exchanged tiles and notes. Tiles shown by a withdrawn play stay known. A finished game hides nothing.
 */
export function viewOf(game: Game, seat?: number): Game {
  return gameState(game).phase === 'over' ? game : concealOthers(game, seat);
}

/**
 * What the mover knew after the first `eventCount` events, by default all: the position to give a computer player or
 * an analysis. A record tells a rack only with the move made from it, so that is looked ahead to.
 */
export function moverPosition(game: Game, eventCount = game.events.length): Position {
  const next = game.events.slice(eventCount).find(isTurn);
  const { turn, board } = gameState(game, eventCount);
  const position = positionOf(gameState(concealOthers(game, turn), eventCount));
  const rack = next?.seat === turn ? rackFor(next, position.racks[0], gameState(game, eventCount)) : position.racks[0];
  // What a faulty record implies of the other racks must not make the position impossible.
  const available = tilesNotSeen(board, rack);
  const others = position.racks.slice(1);
  const possible = subtractTiles(available, others.flat()).missing.length === 0;
  return { ...position, racks: [rack, ...others.map((other) => (possible ? other : []))] };
}

/** The rack from which a turn was taken, as far as the event and what was `known` before it tell. */
function rackFor(event: GameEvent, known: readonly Tile[], { rackSizes }: GameState): readonly Tile[] {
  const stated = event.rack?.length ? event.rack : undefined;
  const move = moveOf(event);
  const used = move ? tilesUsed(move) : [];
  const whole = uniteTiles(stated ?? known, used);
  return whole.length <= rackSizes[event.seat] ? whole : sortTiles(stated ?? used);
}

export interface SheetRow {
  /** The event's place in the game, and so the `eventCount` that goes back to just before it. */
  readonly index: number;
  readonly event: GameEvent;
  /** The state just before, whose board is the one to write the move against. */
  readonly before: GameState;
  /** What is known of the seat's rack at that moment. */
  readonly rack: readonly Tile[];
  readonly score: number;
  /** What a play is really worth. It differs from `score` where the players miscounted. */
  readonly trueScore: number;
  /** The seat's total after the event. */
  readonly total: number;
}

/** A row for every event but the dealing of racks and the stopping and starting of clocks. */
export function scoreSheet(game: Game): SheetRow[] {
  const rows: SheetRow[] = [];
  let before = initialState(game);
  for (const [index, event] of game.events.entries()) {
    const after = applyEvent(before, event);
    const { seat, score = 0 } = event;
    if (event.kind !== 'rack' && event.kind !== 'clock') {
      const trueScore = event.kind === 'play' ? scorePlay(before.board, event.play, game.rules.bingoBonus) : score;
      const rack = rackFor(event, before.racks[seat], before);
      rows.push({ index, event, before, rack, score, trueScore, total: after.scores[seat] });
    }
    before = after;
  }
  return rows;
}
