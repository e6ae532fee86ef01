import { parseLinkCode } from '../../formats/link/code.ts';
import { replayLinkGame } from '../../formats/link/link-game.ts';
import { viewOf } from '../../rules/game-view.ts';
import type { DeviceGame } from '../games/device-game-item.tsx';
import type { Saved } from '../storage/collection.ts';
import type { LinkCopy } from './collections.ts';
import { isEarlierCopy } from './copies.ts';
import { copyPath } from './paths.ts';

export interface ListedGame extends DeviceGame {
  readonly id: string;
  readonly seat: number;
}

/** Whether nothing more will happen in a copy. */
export function isDone({ id, value: { code, over, unsent } }: Saved<LinkCopy>): boolean {
  return (over && !unsent) || isEarlierCopy(id, parseLinkCode(code).setup);
}

/** A copy as the lists of games show it. */
export function listedGame({ id, updated, value: { code, seat, unsent } }: Saved<LinkCopy>): ListedGame {
  const link = parseLinkCode(code);
  const game = viewOf(replayLinkGame(link), seat);
  const listed = { id, to: copyPath(id), game, seat, updated, label: 'link:byLink' };
  if (isEarlierCopy(id, link.setup)) return { ...listed, status: { text: 'link:earlier.badge' } };
  return unsent ? { ...listed, status: { text: 'link:unsent.badge', waits: true } } : listed;
}
