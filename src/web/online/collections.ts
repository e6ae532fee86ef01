import type { GameSettings, MoveRequest } from '../../online/games.ts';
import type { RuleSettings } from '../../rules/game-rules.ts';
import { defineCollection } from '../storage/collection.ts';

/** How the next online game is set up. */
export interface Choices extends Required<Pick<GameSettings, 'first' | 'board' | 'rated' | 'spectators'>> {
  /** For each other seat, a computer level, or nothing for a person. */
  readonly opponents: readonly string[];
  readonly lexicon: string;
  /** Empty for those that suit the list and the board. */
  readonly tiles: string;
  readonly rules: RuleSettings;
}

/** One record, with only what the player has changed. */
export const savedChoices = defineCollection<Partial<Choices>>({ name: 'online-choices', version: 1 });

/** By game, a move that the server has yet to answer. */
export const unsentMoves = defineCollection<{ user: string; body: MoveRequest }>({ name: 'unsent-moves', version: 1 });

export interface SeenHash {
  readonly hash: string;
  readonly gameOver: boolean;
}

/** By game, the bag's hash as this device first saw it, so that the fairness check need not trust the server's word. */
export const seenBagHashes = defineCollection<SeenHash>({ name: 'bag-sightings', version: 1 });

/** By game, the number of the last chat message read. */
export const chatMarks = defineCollection<number>({ name: 'chat-marks', version: 1 });
