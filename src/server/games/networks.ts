/** Where the `learned` level has a network on this server: the one that ships, or one trained here for a list. */
import { existsSync } from 'node:fs';
import { checkFit, parseNetwork } from '../../formats/network.ts';
import { suitsShippedNetwork } from '../../formats/shipped-network.ts';
import { networkReader } from '../../node/engines.ts';
import { homePath } from '../../node/files.ts';
import { listLexicons } from '../../node/lexicon-store.ts';
import type { ServerInfo } from '../../online/accounts.ts';
import { InputError } from '../../rules/errors.ts';
import { getLayout, type Layout, LAYOUT_NAMES } from '../../rules/layout.ts';
import type { TileSet } from '../../rules/tile-set.ts';
import { tileSetsFor, type WordLists } from './word-lists.ts';

export function hasNetwork(lists: WordLists, lexicon: string, tileSet: TileSet, layout: Layout): boolean {
  // Most servers have trained nothing, and need not open their lists to know it.
  if (!existsSync(homePath('models'))) return suitsShippedNetwork(tileSet, layout);
  try {
    const trained = networkReader({ ...lists.forGame({ lexicon, tileSet }).lexicon, tileSet })();
    if (!trained) return suitsShippedNetwork(tileSet, layout);
    checkFit(parseNetwork(trained.bytes), tileSet, layout);
    return true;
  } catch (error) {
    if (error instanceof InputError) return false;
    throw error;
  }
}

export function offeredNetworks(lists: WordLists): ServerInfo['networks'] {
  return listLexicons().flatMap(({ name: lexicon, tileSet: own }) =>
    tileSetsFor(own).flatMap((tileSet) =>
      LAYOUT_NAMES.filter((board) => hasNetwork(lists, lexicon, tileSet, getLayout(board))).map((board) => ({
        lexicon,
        tiles: tileSet.name,
        board,
      })),
    ),
  );
}
