/** Runs a live game: checks what a player asks to do, draws the tiles and adds the events. */
import type { Coordinates } from './coordinates.ts';
import { InputError, printable } from './errors.ts';
import { gameState, type GameState, nextDeadline, positionOf, withEvents } from './game-state.ts';
import type { Game, GameEvent } from './game.ts';
import { type Move, type Play, tilesUsed } from './move.ts';
import { acceptEvent, advance, challengeEvents, checkNoOutPlay, checkNotOver } from './outcomes.ts';
import { checkMove, tilesNotSeen } from './position.ts';
import { type Random, randomInteger } from './random.ts';
import { scorePlay, wordsMade } from './scoring.ts';
import { spellWord } from './tile-text.ts';
import { letterOf, sortTiles, type Tile } from './tiles.ts';

export type Action =
  | Move
  /** `words` are places in `challengeableWords`; the default is all of them. */
  | { readonly kind: 'challenge'; readonly words?: readonly number[] }
  | { readonly kind: 'accept' }
  | { readonly kind: 'resign' };

export interface Referee {
  /** The word judge. It is given letters, never blanks. */
  readonly isWord: (letters: readonly Tile[]) => boolean;
  /** Asked once for each tile drawn: of the `n` tiles in the bag, sorted, it picks number `floor(random() * n)`. */
  readonly random: Random;
  /** The time in milliseconds. Without it no clock runs. */
  readonly now?: number;
  /** How errors name squares. */
  readonly coordinates?: Coordinates;
}

function draw(bag: Tile[], count: number, random: Random): Tile[] {
  const length = Math.min(count, bag.length);
  return Array.from({ length }, () => bag.splice(randomInteger(random, bag.length), 1)[0]);
}

function bagOf({ board, racks }: GameState): Tile[] {
  return tilesNotSeen(board, racks.flat());
}

/** Deals the racks and starts the clocks. Given an unfinished record, it deals what is unknown, so that play can go on. */
export function startGame(game: Game, { random, now }: Pick<Referee, 'random' | 'now'>): Game {
  const state = gameState(game);
  if (state.phase === 'over') checkNotOver(state);
  // A record may claim tiles that are not there to be had, and those are drawn afresh.
  const bag = tilesNotSeen(state.board, []);
  const take = (tile: Tile): Tile[] => (bag.includes(tile) ? bag.splice(bag.indexOf(tile), 1) : []);
  const kept = state.racks.map((rack, seat) => rack.slice(0, state.rackSizes[seat]).flatMap(take));
  const deals = kept.flatMap((rack, seat): GameEvent[] => {
    const drawn = draw(bag, state.rackSizes[seat] - rack.length, random);
    if (drawn.length === 0 && rack.length === state.racks[seat].length) return [];
    return [{ kind: 'rack', seat, rack: sortTiles([...rack, ...drawn]) }];
  });
  const dealt = advance(game, deals);
  return now === undefined ? dealt : resumeClock(dealt, now);
}

/**
 * The game after a seat's action, with its events added to the end. An illegal action throws an `InputError`. An action
 * that comes after the deadline is not made: the time-out is recorded in its place.
 */
export function act(game: Game, seat: number, action: Action, referee: Referee): Game {
  const state = gameState(game);
  checkNotOver(state);
  if (state.racks.some((rack, other) => rack.length !== state.rackSizes[other])) {
    throw new InputError('game-not-started', 'the tiles have not been dealt');
  }
  const mayAct =
    action.kind === 'resign' ? seat in state.racks && !state.forfeited.includes(seat) : seat === state.turn;
  if (!mayAct) throw new InputError('not-your-turn', 'it is not your turn');
  const timed = referee.now === undefined ? game : checkTime(game, referee.now);
  if (timed !== game) return timed;
  const [first, ...rest] = eventsFor(game, seat, action, referee);
  return advance(game, [referee.now === undefined ? first : { ...first, at: referee.now }, ...rest]);
}

function eventsFor(game: Game, seat: number, action: Action, referee: Referee): GameEvent[] {
  const state = gameState(game);
  if (action.kind === 'resign') return [{ kind: 'forfeit', seat, reason: 'resigned' }];
  if (action.kind === 'challenge') {
    return challengeEvents(state, action.words, (words) =>
      words.every(({ tiles }) => referee.isWord(tiles.map(letterOf))),
    );
  }
  if (action.kind === 'accept' || (action.kind === 'pass' && state.phase === 'out-play')) return [acceptEvent(state)];
  checkNoOutPlay(state);
  checkMove(positionOf(state), action, referee.coordinates);
  if (action.kind === 'pass') return [{ kind: 'pass', seat }];
  if (action.kind === 'play' && state.rules.challenge === 'void') checkWords(game, action, referee);
  const used = tilesUsed(action);
  const drawn = draw(bagOf(state), used.length, referee.random);
  if (action.kind === 'exchange')
    return [{ kind: 'exchange', seat, count: used.length, tiles: sortTiles(used), drawn }];
  const { row, column, direction, tiles } = action;
  const play: Play = { kind: 'play', row, column, direction, tiles: [...tiles] };
  return [{ kind: 'play', seat, play, score: scorePlay(state.board, play, state.rules.bingoBonus), drawn }];
}

function checkWords(game: Game, play: Play, { isWord }: Referee): void {
  const { board } = gameState(game);
  const phonies = wordsMade(board, play).filter((word) => !isWord(word));
  if (phonies.length === 0) return;
  const words = [...new Set(phonies.map((word) => spellWord(board.tileSet, word)))].join(', ');
  const { lexicon } = game;
  const list = lexicon === undefined ? '' : ` ${printable(lexicon)}`;
  throw new InputError('not-a-word', `not in the word list${list}: ${words}`, { words, ...(lexicon && { lexicon }) });
}

/**
 * Records a time-out if the deadline has come; otherwise gives back the same game. Running out of time while answering
 * an out-play accepts it.
 */
export function checkTime(game: Game, now: number): Game {
  const state = gameState(game);
  const at = nextDeadline(state);
  if (at === undefined || now < at) return game;
  const seat = state.turn;
  const event: GameEvent =
    state.phase === 'out-play' ? { kind: 'accept', seat, at } : { kind: 'forfeit', seat, reason: 'time', at };
  return checkTime(advance(game, [event]), now);
}

/** Stops the clocks, as when a game is put away. */
export function pauseClock(game: Game, now: number): Game {
  const timed = checkTime(game, now);
  const { clocks, turn } = gameState(timed);
  if (clocks?.since === undefined) return timed;
  return withEvents(timed, [{ kind: 'clock', seat: turn, running: false, at: now }]);
}

/** Runs the clocks from `now`. The time since the last event is charged to nobody. */
export function resumeClock(game: Game, now: number): Game {
  const { clocks, turn, phase } = gameState(game);
  if (!clocks || phase === 'over') return game;
  return withEvents(game, [{ kind: 'clock', seat: turn, running: true, at: now }]);
}
