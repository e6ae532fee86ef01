/** A game by link is a seed and what each of two players did. The tiles drawn and the scores follow from those. */
import type { Coordinates } from '../../rules/coordinates.ts';
import { unlessInputError } from '../../rules/errors.ts';
import { gameState } from '../../rules/game-state.ts';
import { createGame, type Game } from '../../rules/game.ts';
import { challengeableWords } from '../../rules/outcomes.ts';
import { mixBits, type Random, seededRandom } from '../../rules/random.ts';
import { act, type Action, type Referee, startGame } from '../../rules/referee.ts';
import { wordsFormed } from '../../rules/scoring.ts';
import { letterOf, type Tile } from '../../rules/tiles.ts';
import { illegalMove } from './errors.ts';

export const SEEDS = 2 ** 32;

/** It has two players and no clock. */
export interface LinkSetup extends Required<Pick<Game, 'players' | 'lexicon' | 'tileSet' | 'layout' | 'rules'>> {
  /** Decides every draw, and names the game. */
  readonly seed: number;
}

export interface LinkMove {
  readonly seat: number;
  readonly action: Action;
  /** Of the word list on the device that made the move. */
  readonly fingerprint: number;
  /** For a challenge, whether that list had the words. With it, a game replays the same whatever list is at hand. */
  readonly valid?: boolean;
}

export interface LinkGame {
  readonly setup: LinkSetup;
  readonly moves: readonly LinkMove[];
}

/** The game before each move and after the last, and the source of the next draw. */
function deal({ setup: { seed, ...setup }, moves }: LinkGame): { steps: Game[]; random: Random } {
  const random = seededRandom(seed);
  const steps = [startGame({ ...createGame(setup), rules: setup.rules }, { random })];
  for (const [index, { seat, action, valid = true }] of moves.entries()) {
    const next = unlessInputError(() => act(steps[index], seat, action, { isWord: () => valid, random }));
    if (!next) throw illegalMove(index + 1);
    steps.push(next);
  }
  return { steps, random };
}

/** The whole game, with both racks. Every move is refereed in all but its words, which `wordsJudged` gives. */
export function replayLinkGame(link: LinkGame): Game {
  return deal(link).steps[link.moves.length];
}

/** The words that a list must judge for an action to be made. */
export function wordsToJudge(game: Game, action: Action): Tile[][] {
  const state = gameState(game);
  const formed =
    action.kind === 'challenge'
      ? challengeableWords(state).filter((_, index) => action.words?.includes(index) ?? true)
      : action.kind === 'play' && game.rules.challenge === 'void'
        ? wordsFormed(state.board, action)
        : [];
  return formed.map(({ tiles }) => tiles.map(letterOf));
}

/** For each move, the words that its maker's list judged. */
export function wordsJudged(link: LinkGame): Tile[][][] {
  const { steps } = deal(link);
  return link.moves.map(({ action }, index) => wordsToJudge(steps[index], action));
}

interface Judge extends Pick<Referee, 'isWord'> {
  readonly fingerprint: number;
  readonly coordinates?: Coordinates;
}

/** The game with one more move. An illegal one throws the referee's error. */
export function withMove(link: LinkGame, seat: number, action: Action, { fingerprint, ...judge }: Judge): LinkGame {
  const { steps, random } = deal(link);
  const before = steps[link.moves.length];
  const event = act(before, seat, action, { ...judge, random }).events[before.events.length];
  const made =
    event.kind === 'challenge'
      ? { action: { kind: event.kind, words: event.words }, valid: event.valid }
      : { action: event.kind === 'play' ? event.play : action };
  return { ...link, moves: [...link.moves, { seat, fingerprint, ...made }] };
}

/** Whose link this is to send: the seat that moved last, or at first the one that does not start. */
export function senderOf({ moves }: LinkGame): number {
  return moves.at(-1)?.seat ?? 1;
}

/** The other player starts. Its seed follows from this game's, so two who both ask for a rematch get the same game. */
export function rematchOf({ setup }: LinkGame): LinkGame {
  return { setup: { ...setup, seed: mixBits(setup.seed + 1), players: setup.players.toReversed() }, moves: [] };
}
