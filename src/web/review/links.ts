import { analysisLink, type Handover } from '../games/links.ts';
import { analysisPath } from '../games/saved-game.ts';

/** The analysis board, open at the review of a game played on this device. */
export const reviewPath = (id: string): string => `${analysisPath(id)}&review`;

/** The same for any other game, as the props of a `Link`. */
export function reviewLink({ game, warnings }: Handover): ReturnType<typeof analysisLink> {
  const { to, state } = analysisLink(game, 0, warnings);
  return { to: `${to}&review`, state };
}
