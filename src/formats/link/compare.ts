/** What a link is to a device that already holds a copy of its game. */
import { gameState } from '../../rules/game-state.ts';
import { sameData } from '../../rules/same-data.ts';
import { type LinkGame, type LinkMove, replayLinkGame, senderOf } from './link-game.ts';

/**
 * A link that adds nothing. `own` and `repeated` are the copy's latest, from its player and from the other; `old` is an
 * earlier one; `crossed` has a move that was made when a resignation had already ended the game, or the reverse.
 */
export type Stale = 'own' | 'repeated' | 'old' | 'crossed';

export type Comparison =
  /** Only the opponent has moved, and `game` is the copy with those moves. */
  | { readonly kind: 'new'; readonly game: LinkGame }
  | { readonly kind: Stale }
  /** It goes on from the copy, but with moves for the copy's own seat, as from another device. */
  | { readonly kind: 'moved-elsewhere'; readonly count: number }
  /** `index` is the first move that differs. Without it the players, equipment or rules do. */
  | { readonly kind: 'altered'; readonly index?: number };

/** Whether one side only resigned, out of turn, while the other took its turn and perhaps then heard of that. */
function crossed(resigned: readonly LinkMove[], played: readonly LinkMove[]): boolean {
  const [resignation] = resigned;
  return (
    resignation.action.kind === 'resign' &&
    played[0].seat !== resignation.seat &&
    played.every((move) => move.seat !== resignation.seat || sameData(move, resignation))
  );
}

/** `seat` plays on the device that holds `copy`. Both games must be legal. */
export function compareLink(copy: LinkGame, seat: number, link: LinkGame): Comparison {
  if (!sameData(copy.setup, link.setup)) return { kind: 'altered' };
  let index = 0;
  while (index < copy.moves.length && sameData(copy.moves[index], link.moves.at(index))) index++;
  const [here, there] = [copy.moves.slice(index), link.moves.slice(index)];
  if (there.length === 0) return { kind: here.length > 0 ? 'old' : senderOf(link) === seat ? 'own' : 'repeated' };
  if (here.length === 0) {
    const count = there.filter((move) => move.seat === seat).length;
    return count === 0 ? { kind: 'new', game: link } : { kind: 'moved-elsewhere', count };
  }
  if (here[0].seat === seat && crossed(here, there)) return { kind: 'crossed' };
  if (here[0].seat !== seat || !crossed(there, here)) return { kind: 'altered', index };
  if (sameData(here.at(-1), there[0])) return { kind: 'repeated' };
  if (gameState(replayLinkGame(copy)).phase === 'over') return { kind: 'crossed' };
  return { kind: 'new', game: { ...copy, moves: [...copy.moves, ...there] } };
}
