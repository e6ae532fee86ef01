/** The names of the computer's levels. This file is small so that a page can list them without loading the engine. */
import { InputError, quote } from '../rules/errors.ts';

/** Weakest first. */
export const LEVELS = ['beginner', 'casual', 'regular', 'club', 'expert', 'learned', 'champion'] as const;
export type Level = (typeof LEVELS)[number];

export const DEFAULT_LEVEL: Level = 'casual';

/** Every level, and two yardsticks: `greedy` takes the highest score, and `static` is another name for `expert`. */
export const PLAYER_NAMES = [...LEVELS, 'greedy', 'static'] as const;
export type PlayerName = (typeof PLAYER_NAMES)[number];

/** The app calls `learned` Master, so that name is taken too. */
export function parsePlayerName(name: string): PlayerName {
  if (name.toLowerCase() === 'master') return 'learned';
  const found = PLAYER_NAMES.find((known) => known === name.toLowerCase());
  if (found) return found;
  throw new InputError('unknown-level', `there is no level ${quote(name)}; choose from ${PLAYER_NAMES.join(', ')}`, {
    name,
  });
}
