/** The names of the computer's levels. This file is small so that a page can list them without loading the engine. */
import { InputError, quote } from '../rules/errors.ts';

/** Weakest first. */
export const LEVELS = ['beginner', 'casual', 'regular', 'club', 'expert', 'learned', 'champion'] as const;
export type Level = (typeof LEVELS)[number];

export const DEFAULT_LEVEL: Level = 'casual';

/**
 * The names that games and match logs record: every level, `greedy`, a baseline that takes the highest score, and
 * `static`, an alias of `expert` that is stored as it was given.
 */
export const PLAYER_NAMES = [...LEVELS, 'greedy', 'static'] as const;
export type PlayerName = (typeof PLAYER_NAMES)[number];

/** The name to record. `master`, the page's label for `learned`, is an alias of it. */
export function parsePlayerName(name: string): PlayerName {
  if (name.toLowerCase() === 'master') return 'learned';
  const found = PLAYER_NAMES.find((known) => known === name.toLowerCase());
  if (found) return found;
  throw new InputError('unknown-level', `there is no level ${quote(name)}; choose from ${PLAYER_NAMES.join(', ')}`, {
    name,
  });
}

export type PlayerKind = Level | 'greedy';

/** The player that a name or an alias stands for. */
export function playerKind(name: string): PlayerKind {
  const known = parsePlayerName(name);
  return known === 'static' ? 'expert' : known;
}
