/** The addresses of games, analyses and reviews. */
import type { GcgWarning } from '../../formats/gcg/lines.ts';
import type { Game } from '../../rules/game.ts';

export function localGamePath(id: string): string {
  return `/play?game=${encodeURIComponent(id)}`;
}

export function analysisPath(id: string): string {
  return `/analyse?game=${encodeURIComponent(id)}`;
}

/** What a link hands over in the browser's history, where it outlasts a reload and is stored nowhere else. */
export interface OpenedGame {
  readonly game: Game;
  readonly warnings?: readonly GcgWarning[];
}

/** The props of a `Link` that opens any game after `eventCount` events. With `navigate`, pass `to` and `{ state }`. */
export function analysisLink(
  game: Game,
  eventCount = 0,
  warnings?: OpenedGame['warnings'],
): { to: string; state: OpenedGame } {
  return { to: `/analyse?at=${eventCount}`, state: { game, warnings } };
}

export function savedAnalysisPath(id: string): string {
  return `/analyse?id=${encodeURIComponent(id)}`;
}

/** The analysis board, open at the review of a game played on this device. */
export const reviewPath = (id: string): string => `${analysisPath(id)}&review`;

/** The same for any other game, as the props of a `Link`. */
export function reviewLink({ game, warnings }: OpenedGame): ReturnType<typeof analysisLink> {
  const { to, state } = analysisLink(game, 0, warnings);
  return { to: `${to}&review`, state };
}
