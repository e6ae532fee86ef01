import type { TileSet } from '../../rules/tile-set.ts';
import type { Provenance } from './file.ts';

/** From the app's root: the lists that were installed where it is served or was exported, as a JSON array of offers. */
export const OFFERS_PATH = 'lexicons/index.json';

/** A list that the page may fetch. */
export interface LexiconOffer extends Provenance {
  readonly name: string;
  readonly tileSet: TileSet;
  readonly words: number;
  /** Rackful made it from open data, so no tournament uses it. */
  readonly unofficial: boolean;
  /** Of its transfer form, from the app's root. An installed list's changes whenever the list does. */
  readonly path: string;
}
