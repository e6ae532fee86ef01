import type { ErrorReply } from '../../online/accounts.ts';
import type { ChatMessage, GameReply, GameSettings, GameSummary, MoveRequest } from '../../online/games.ts';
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

/** By its key, a chat message that the server has yet to answer. */
export const unsentMessages = defineCollection<{ user: string; game: string; text: string }>({
  name: 'unsent-messages',
  version: 1,
  temporary: true,
});

/** A move, or with `text` a message, that the server refused. */
export interface Refusal {
  readonly user: string;
  readonly game: string;
  readonly text?: string;
  readonly error: ErrorReply;
}

/** The refusals that the player has yet to be told of. */
export const refusals = defineCollection<Refusal>({ name: 'refusals', version: 1, temporary: true });

export interface SeenGame {
  readonly user: string;
  readonly reply: GameReply;
  readonly chat: readonly ChatMessage[];
  readonly clockOffset?: number;
}

export const lastSeenGames = defineCollection<SeenGame>({ name: 'last-seen-games', version: 1, temporary: true });

export const lastSeenLists = defineCollection<{ user: string; games: readonly GameSummary[] }>({
  name: 'last-seen-lists',
  version: 1,
  temporary: true,
});

export interface SeenHash {
  readonly hash: string;
  readonly gameOver: boolean;
}

/** By game, the bag's hash as this device first saw it, so that the fairness check need not trust the server's word. */
export const seenBagHashes = defineCollection<SeenHash>({ name: 'bag-sightings', version: 1 });

/** By game, the number of the last chat message read. */
export const chatMarks = defineCollection<number>({ name: 'chat-marks', version: 1 });
