import type { RankedMove } from '../../engine/engine.ts';

/** How many moves to choose from. A poor rack can have all 127 of its exchanges ahead of its best play. */
export const RANKED = 200;
const SHOWN = 6;
const MOST_EXCHANGES = 2;

/** The best moves that keep different tiles, so that neither one word in six places nor exchanging is the whole list. */
export function hintsAmong(moves: readonly RankedMove[]): RankedMove[] {
  const idea = ({ move, leave }: RankedMove): string => `${move.kind} ${leave.join()}`;
  const ideas = moves.map(idea);
  const spare = new Set(moves.filter(({ move }) => move.kind === 'exchange').slice(MOST_EXCHANGES));
  return moves.filter((one, rank) => !spare.has(one) && ideas.indexOf(ideas[rank]) === rank).slice(0, SHOWN);
}
