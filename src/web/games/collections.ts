import type { RuleSettings } from '../../rules/game-rules.ts';
import type { Game } from '../../rules/game.ts';
import { restoreGame } from '../../rules/stored-game.ts';
import { defineCollection } from '../storage/collection.ts';

/** A game played on this device. */
export interface SavedGame {
  readonly game: Game;
  /** Hints and undo are allowed. */
  readonly practice: boolean;
  /** The computer may play slurs, and hints may show them. */
  readonly allowSlurs: boolean;
}

/** How the next game is set up. The word list is the one that the whole app uses. */
export interface GameSettings {
  readonly level: string;
  readonly first: 'person' | 'computer' | 'random';
  /** Of the people who share the device; an empty one is given a number. */
  readonly names: readonly string[];
  /** Empty for the word list's own tiles. */
  readonly tileSet: string;
  readonly layout: string;
  readonly rules: RuleSettings;
  /** Off, people who share the device judge their words themselves, and so need no list. */
  readonly checkWords: boolean;
  readonly practice: boolean;
  readonly allowSlurs: boolean;
}

export const games = defineCollection<SavedGame>({
  name: 'games',
  version: 1,
  keepReplaced: true,
  check: ({ game }) => restoreGame(game),
});

/** A record for games against the computer and one for games between people, with only what has been changed. */
export const gameSettings = defineCollection<Partial<GameSettings>>({ name: 'game-settings', version: 1 });
