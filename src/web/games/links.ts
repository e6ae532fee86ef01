/** Ways into the Analyse page. */
import type { GcgWarning } from '../../formats/gcg/lines.ts';
import type { Game } from '../../rules/game.ts';

/** What a link hands over in the browser's history, where it outlasts a reload and is stored nowhere else. */
export interface Handover {
  readonly game: Game;
  readonly warnings?: readonly GcgWarning[];
}

/** The props of a `Link` that opens any game after `eventCount` events. With `navigate`, pass `to` and `{ state }`. */
export function analysisLink(
  game: Game,
  eventCount = 0,
  warnings?: Handover['warnings'],
): { to: string; state: Handover } {
  return { to: `/analyse?at=${eventCount}`, state: { game, warnings } };
}

export function savedPath(id: string): string {
  return `/analyse?id=${encodeURIComponent(id)}`;
}
