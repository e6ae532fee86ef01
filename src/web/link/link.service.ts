import { listFingerprint } from '../../formats/link/fingerprint.ts';
import { hasWord, type Lexicon } from '../../lexicon/lexicon.ts';
import type { TileSet } from '../../rules/tile-set.ts';
import type { Tile } from '../../rules/tiles.ts';
import { openLexicon } from '../worker/lexicons.ts';

const fingerprints = new WeakMap<Lexicon, number>();

export const service = {
  /** Whether a list has each of the words, and its fingerprint. */
  async judge(
    list: string,
    tileSet: TileSet,
    words: readonly (readonly Tile[])[],
  ): Promise<{ valid: boolean[]; fingerprint: number }> {
    const lexicon = await openLexicon(list, tileSet);
    const fingerprint = fingerprints.get(lexicon) ?? listFingerprint(lexicon);
    fingerprints.set(lexicon, fingerprint);
    return { valid: words.map((word) => hasWord(lexicon, word)), fingerprint };
  },
};
