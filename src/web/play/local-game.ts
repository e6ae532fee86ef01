/** Refereeing a game on this device: the rules run on the page, and the Worker is asked about words and moves. */
import type { Coordinates } from '../../rules/coordinates.ts';
import { gameState } from '../../rules/game-state.ts';
import type { Game } from '../../rules/game.ts';
import { challengeableWords } from '../../rules/outcomes.ts';
import { act, type Action } from '../../rules/referee.ts';
import { type FormedWord, wordsFormed } from '../../rules/scoring.ts';
import { letterOf, type Tile } from '../../rules/tiles.ts';
import { engine, words } from '../worker/client.ts';

export type Phonies = readonly (readonly Tile[])[];

async function phoniesAmong({ lexicon, tileSet }: Game, formed: readonly FormedWord[]): Promise<Phonies> {
  if (lexicon === undefined || formed.length === 0) return [];
  const spelled = formed.map(({ tiles }) => tiles.map(letterOf));
  return words.invalid(lexicon, tileSet, spelled);
}

/** The verdicts that refereeing an action will need. */
export function judge(game: Game, action: Action): Promise<Phonies> {
  const state = gameState(game);
  if (action.kind === 'challenge') return phoniesAmong(game, challengeableWords(state));
  const checked = action.kind === 'play' && game.rules.challenge === 'void';
  return phoniesAmong(game, checked ? wordsFormed(state.board, action) : []);
}

export function actNow(game: Game, seat: number, action: Action, phonies: Phonies, coordinates?: Coordinates): Game {
  const isWord = (letters: readonly Tile[]): boolean => !phonies.some((phony) => phony.join() === letters.join());
  return act(game, seat, action, { isWord, random: Math.random, now: Date.now(), coordinates });
}

/** What the computer does on its turn, with the verdicts that it needs. */
export async function computerAction(game: Game, allowSlurs: boolean): Promise<{ action: Action; phonies: Phonies }> {
  const { turn } = gameState(game);
  const options = {
    level: game.players[turn].level!,
    seed: Math.floor(Math.random() * 2 ** 32),
    allowSlurs,
    now: Date.now(),
  };
  const action = await engine.chooseAction(game.lexicon!, game, options);
  return { action, phonies: action.kind === 'challenge' ? await judge(game, action) : [] };
}

/** The seats that people play. */
export function peopleOf({ players }: Game): number[] {
  return [...players.keys()].filter((seat) => players[seat].level === undefined);
}
