import { parseLinkCode } from '../../formats/link/code.ts';
import { defineCollection } from '../storage/collection.ts';

/** This device's copy of a game by link. */
export interface LinkCopy {
  /** The game so far, as in its latest link. */
  readonly code: string;
  /** It follows from the code, but spares the lists of games a replay of every finished one. */
  readonly over: boolean;
  /** Who plays on this device. */
  readonly seat: number;
  /** The word list that judges here: the game's own, unless this device lacks it. */
  readonly list: string;
  /** The opponent needs this code, and it has not been shared or copied. */
  readonly unsent: boolean;
}

export const linkGames = defineCollection<LinkCopy>({
  name: 'link-games',
  version: 1,
  keepReplaced: true,
  check({ code, seat, list }) {
    const { players } = parseLinkCode(code).setup;
    if (![...players.keys()].includes(seat) || typeof list !== 'string') throw new Error('not a copy of a game');
  },
});
