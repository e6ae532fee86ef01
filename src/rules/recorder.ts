/** Enters a game that was played elsewhere, turn by turn. Nothing is drawn, no word is judged, and racks are optional. */
import type { Coordinates } from './coordinates.ts';
import { errorMaker } from './errors.ts';
import { gameState, type GameState, positionOf } from './game-state.ts';
import type { ForfeitReason, Game, GameEvent } from './game.ts';
import { type Move, tilesUsed } from './move.ts';
import { acceptEvent, advance, challengeEvents, checkNoOutPlay, checkNotOver } from './outcomes.ts';
import { checkMove, checkTiles } from './position.ts';
import { scorePlay } from './scoring.ts';
import { BLANK, RACK_SIZE, sortTiles, type Tile, uniteTiles } from './tiles.ts';

export const MAX_SCORE = 1_000_000_000;

/** An entry with no seat belongs to the seat to move. */
export type Entry =
  /** `rack` is as much as is known of it. `score` is what the players wrote down, if not the true score. */
  | (Move & { readonly rack?: readonly Tile[]; readonly score?: number })
  | { readonly kind: 'unknown-exchange'; readonly count: number; readonly rack?: readonly Tile[] }
  | { readonly kind: 'challenge'; readonly valid: boolean; readonly words?: readonly number[] }
  | { readonly kind: 'accept' }
  | { readonly kind: 'rack'; readonly seat: number; readonly rack: readonly Tile[] }
  | { readonly kind: 'time-penalty'; readonly seat: number; readonly points: number }
  | { readonly kind: 'forfeit'; readonly seat: number; readonly reason: ForfeitReason };

/**
 * The record with one more entry; an impossible one throws an `InputError`. When play ends the racks are scored as soon
 * as they are known: until then the phase is `counting`, and `rack` entries supply them.
 */
export function recordTurn(game: Game, entry: Entry): Game {
  const state = gameState(game);
  if ('seat' in entry && !(entry.seat in game.players)) throw badEntry(`there is no seat ${entry.seat}`);
  return advance(game, entryEvents(state, entry));
}

/** The events of an entry, without those that end a game. */
export function entryEvents(state: GameState, entry: Entry, coordinates?: Coordinates): GameEvent[] {
  if (entry.kind === 'time-penalty') {
    return [{ kind: 'time-penalty', seat: entry.seat, score: 0 - Math.abs(checkedScore(entry.points)) }];
  }
  if (entry.kind === 'rack') {
    checkRack(state, entry.seat, entry.rack);
    return [{ kind: 'rack', seat: entry.seat, rack: sortTiles(entry.rack) }];
  }
  checkNotOver(state);
  if (entry.kind === 'forfeit') return [{ kind: 'forfeit', seat: entry.seat, reason: entry.reason }];
  if (entry.kind === 'challenge') return challengeEvents(state, entry.words, () => entry.valid);
  if (entry.kind === 'accept' || (entry.kind === 'pass' && state.phase === 'out-play')) return [acceptEvent(state)];
  checkNoOutPlay(state);
  const seat = state.turn;
  const stated = entry.rack?.length ? { rack: sortTiles(entry.rack) } : {};
  if (stated.rack) checkRack(state, seat, stated.rack);
  if (entry.kind === 'unknown-exchange') {
    const { count } = entry;
    if (!Number.isInteger(count) || count < 1 || count > RACK_SIZE)
      throw badEntry(`an exchange is of 1 to ${RACK_SIZE} tiles`);
    const tiles = Array.from({ length: count }, () => BLANK);
    checkMove({ ...positionOf(state), racks: state.racks.with(0, tiles) }, { kind: 'exchange', tiles });
    return [{ kind: 'exchange', seat, count, ...stated }];
  }
  const rack = checkedRackFor(state, entry, stated.rack, coordinates);
  const held = stated.rack ? { rack } : {};
  if (entry.kind === 'pass') return [{ kind: 'pass', seat, ...held }];
  const { tiles } = entry;
  if (entry.kind === 'exchange')
    return [{ kind: 'exchange', seat, count: tiles.length, tiles: sortTiles(tiles), ...held }];
  const play = { kind: entry.kind, row: entry.row, column: entry.column, direction: entry.direction, tiles };
  const score = checkedScore(entry.score ?? scorePlay(state.board, play, state.rules.bingoBonus));
  return [{ kind: 'play', seat, play, score, ...held }];
}

/** The rack that a legal move came from. A partial one gains the tiles that the move uses, if it has room for them. */
function checkedRackFor(state: GameState, move: Move, stated?: readonly Tile[], coordinates?: Coordinates): Tile[] {
  const whole = uniteTiles(stated ?? [], tilesUsed(move));
  const rack = stated && whole.length > state.rackSizes[state.turn] ? stated : whole;
  checkMove({ ...positionOf(state), racks: state.racks.with(0, rack) }, move, coordinates);
  checkRack(state, state.turn, rack);
  return sortTiles(rack);
}

function checkRack(state: GameState, seat: number, rack: readonly Tile[]): void {
  checkTiles({ ...positionOf(state), racks: [rack] });
  const size = state.rackSizes[seat];
  if (rack.length > size) throw badEntry(`that rack holds ${size} tiles by now, not ${rack.length}`);
}

function checkedScore(score: number): number {
  if (!Number.isInteger(score) || Math.abs(score) > MAX_SCORE) throw badEntry(`${score} is not a score`);
  return score;
}

const badEntry = errorMaker('bad-entry');
