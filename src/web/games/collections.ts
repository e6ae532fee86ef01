import type { RuleSettings } from '../../rules/game-rules.ts';
import { gameState } from '../../rules/game-state.ts';
import type { Game } from '../../rules/game.ts';
import { pauseClock } from '../../rules/referee.ts';
import { sameData } from '../../rules/same-data.ts';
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

/** Merely looking at a timed game starts and stops its clocks, so those events do not count. */
function continues(game: Game, start: Game): boolean {
  const [all, first] = [game, start].map(({ events }) => events.filter(({ kind }) => kind !== 'clock'));
  return sameData({ ...game, events: all.slice(0, first.length) }, { ...start, events: first });
}

/** The other device may have been shut before it could tell of stopping its clocks. A game over days runs on. */
function withClocksStopped(game: Game): Game {
  const since = game.rules.clock?.allowanceMs === 0 ? gameState(game).clocks?.since : undefined;
  return since === undefined ? game : pauseClock(game, since);
}

export const games = defineCollection<SavedGame>({
  name: 'games',
  version: 1,
  keepReplaced: true,
  check: ({ game }) => restoreGame(game),
  merge: (newer, older) =>
    continues(newer.game, older.game) ? newer : continues(older.game, newer.game) ? older : undefined,
  onArrival: (saved) => ({ ...saved, game: withClocksStopped(saved.game) }),
});

/** A record for games against the computer and one for games between people, with only what has been changed. */
export const gameSettings = defineCollection<Partial<GameSettings>>({ name: 'game-settings', version: 1 });
