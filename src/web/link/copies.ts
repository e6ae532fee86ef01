/** Making and replacing this device's copies of games. */
import { formatLinkCode, parseLinkCode } from '../../formats/link/code.ts';
import { type Comparison, compareLink } from '../../formats/link/compare.ts';
import { type LinkGame, type LinkSetup, rematchOf, replayLinkGame } from '../../formats/link/link-game.ts';
import { gameState } from '../../rules/game-state.ts';
import { newId, type Saved } from '../storage/collection.ts';
import { type LinkCopy, linkGames } from './collections.ts';

/** The same on every device. */
export const gameId = ({ seed }: LinkSetup): string => seed.toString(36);

/** Whether a record was put aside when a link or a backup replaced it. It can be seen, but not played on. */
export const isEarlierCopy = (id: string, setup: LinkSetup): boolean => id !== gameId(setup);

/** The part of a copy that changes with each move. */
export function progressOf(link: LinkGame): Pick<LinkCopy, 'code' | 'over'> {
  return { code: formatLinkCode(link), over: gameState(replayLinkGame(link)).phase === 'over' };
}

/** Gives the game's id. A copy that is here already, as from a second tap or another tab, stays as it is. */
export async function addCopy(link: LinkGame, seat: number, more: Partial<LinkCopy> = {}): Promise<string> {
  const id = gameId(link.setup);
  const copy = { ...progressOf(link), seat, list: link.setup.lexicon, unsent: false, ...more };
  if (!(await linkGames.get(id))) await linkGames.put(id, copy);
  return id;
}

/** The players change seats, so whoever started the last game has a link to send before any move. */
export function addRematch(link: LinkGame, { seat, list }: LinkCopy): Promise<string> {
  return addCopy(rematchOf(link), 1 - seat, { list, unsent: seat === 0 });
}

/** Says whether it was done, which it is not if another tab has changed the copy since it was read. */
function replaceCopy({ id, value, revision }: Saved<LinkCopy>, link: LinkGame): Promise<boolean> {
  return linkGames.write(id, { ...value, ...progressOf(link), unsent: false }, newId(), revision);
}

/** A link, with the copy that it was compared with if the device has one. */
export interface Received {
  readonly link: LinkGame;
  readonly known?: { readonly saved: Saved<LinkCopy>; readonly comparison: Comparison };
}

/** Reads a link, and stores it if it only adds the opponent's moves to a copy. Any other changes nothing. */
export async function receiveLink(text: string): Promise<Received> {
  const link = parseLinkCode(text);
  replayLinkGame(link);
  const saved = await linkGames.get(gameId(link.setup));
  if (!saved) return { link };
  const comparison = compareLink(parseLinkCode(saved.value.code), saved.value.seat, link);
  if (comparison.kind === 'new' && !(await replaceCopy(saved, comparison.game))) return receiveLink(text);
  return { link, known: { saved, comparison } };
}

/** Goes on from a link that the player was asked about. The copy is kept beside it if the link lacks any of it. */
export async function acceptLink({ link, known }: Required<Received>): Promise<boolean> {
  const { saved, comparison } = known;
  if (comparison.kind === 'altered') {
    await linkGames.put(`${saved.id}-${saved.revision.slice(0, 6)}`, { ...saved.value, unsent: false });
  }
  return replaceCopy(saved, link);
}
