/** What the rules make of a challenge and of the end of play, for the referee and the recorder alike. */
import { overtimeCost } from './clock.ts';
import { InputError } from './errors.ts';
import { gameState, type GameState, type LastPlay, withEvents } from './game-state.ts';
import type { Game, GameEvent } from './game.ts';
import { tilesNotSeen } from './position.ts';
import { type FormedWord, wordsFormed } from './scoring.ts';
import { faceValue } from './tile-set.ts';
import { sortTiles, type Tile } from './tiles.ts';

export function checkNotOver({ phase }: GameState): void {
  if (phase === 'over' || phase === 'counting') throw new InputError('game-over', 'the game is over');
}

export function checkNoOutPlay({ phase }: GameState): void {
  if (phase === 'out-play') throw new InputError('out-play-pending', 'the last play went out: accept or challenge it');
}

export function acceptEvent({ phase, turn }: GameState): GameEvent {
  if (phase !== 'out-play') throw new InputError('nothing-to-accept', 'nobody has just gone out');
  return { kind: 'accept', seat: turn };
}

/** The words that the seat to move may challenge, the main word first. A challenge names them by their places here. */
export function challengeableWords({ lastPlay, canChallenge }: GameState): FormedWord[] {
  return lastPlay && canChallenge ? wordsFormed(lastPlay.before.board, lastPlay.play) : [];
}

/** A challenge of the `chosen` words, or of all, and what follows from the verdict on them. */
export function challengeEvents(
  state: GameState,
  chosen: readonly number[] | undefined,
  judge: (words: readonly FormedWord[]) => boolean,
): GameEvent[] {
  const { lastPlay, turn: seat } = state;
  if (state.rules.challenge === 'void') throw new InputError('no-challenges', 'these rules have no challenges');
  if (!lastPlay || !state.canChallenge) throw new InputError('nothing-to-challenge', 'there is no play to challenge');
  const formed = challengeableWords(state);
  const words = [...new Set(chosen ?? formed.keys())].sort((a, b) => a - b);
  if (words.length === 0 || words.some((index) => !Number.isInteger(index) || !(index in formed))) {
    const count = formed.length;
    throw new InputError('bad-challenge', `choose one or more of the play's ${count} words`, { count });
  }
  const valid = judge(words.map((index) => formed[index]));
  const outcome = valid ? failedChallenge(state, lastPlay, words.length) : upheldChallenge(state, lastPlay);
  return [{ kind: 'challenge', seat, words, valid }, ...outcome];
}

function upheldChallenge({ rules }: GameState, { seat, score }: LastPlay): GameEvent[] {
  const withdrawal: GameEvent = { kind: 'withdrawal', seat, score: 0 - score };
  return rules.challenge === 'triple' ? [withdrawal, { kind: 'forfeit', seat, reason: 'challenge' }] : [withdrawal];
}

function failedChallenge({ rules, turn, phase }: GameState, { seat }: LastPlay, wordCount: number): GameEvent[] {
  const points = rules.challengePoints * (rules.challengePer === 'word' ? wordCount : 1);
  if (rules.challenge === 'bonus') return [{ kind: 'challenge-bonus', seat, score: points }];
  if (rules.challenge === 'penalty') return [{ kind: 'challenge-penalty', seat: turn, score: 0 - points }];
  if (rules.challenge === 'triple') return [{ kind: 'forfeit', seat: turn, reason: 'challenge' }];
  // After an out-play there is no turn left to lose.
  return rules.challenge === 'double' && phase !== 'out-play' ? [{ kind: 'pass', seat: turn, lost: true }] : [];
}

/** Every rack in full, if each is known or the last follows from the others. */
function wholeRacks({ board, racks, rackSizes, bagSize }: GameState): (readonly Tile[])[] | undefined {
  const unknown = [...racks.keys()].filter((seat) => racks[seat].length < rackSizes[seat]);
  if (unknown.length === 0) return [...racks];
  if (unknown.length > 1 || bagSize > 0) return undefined;
  return racks.with(unknown[0], tilesNotSeen(board, racks.toSpliced(unknown[0], 1).flat()));
}

function rackEvents(state: GameState): GameEvent[] {
  const { board, rules, rackSizes } = state;
  const seat = rackSizes.indexOf(0);
  const outBonus = (times: number): GameEvent => {
    const tiles = tilesNotSeen(board, []);
    return { kind: 'out-bonus', seat, tiles, score: times * faceValue(board.tileSet, tiles) };
  };
  if (seat >= 0 && rules.endScoring === 'double') return [outBonus(2)];
  const racks = wholeRacks(state);
  if (!racks) return [];
  // They come in turn order, as other programs expect.
  const order = racks.map((_, step) => (state.turn + step) % racks.length).filter((other) => other !== seat);
  const penalties = order.map((other): GameEvent => {
    const tiles = sortTiles(racks[other]);
    return { kind: 'rack-penalty', seat: other, tiles, score: 0 - faceValue(board.tileSet, tiles) };
  });
  return seat >= 0 ? [outBonus(1), ...penalties] : penalties;
}

function timeEvents({ clocks, scores }: GameState): GameEvent[] {
  return scores.flatMap((_, seat): GameEvent[] => {
    const cost = clocks ? overtimeCost(clocks, seat) : 0;
    return cost > 0 ? [{ kind: 'time-penalty', seat, score: -cost }] : [];
  });
}

/** Adds the events and, if they end the game, the points for the racks and for overtime. */
export function advance(game: Game, events: readonly GameEvent[]): Game {
  let next = withEvents(game, events);
  if (gameState(game).phase === 'over') return next;
  if (gameState(next).phase === 'counting') next = withEvents(next, rackEvents(gameState(next)));
  return gameState(next).phase === 'over' ? withEvents(next, timeEvents(gameState(next))) : next;
}
