/** Where the `learned` level has a network on this server: the one that ships, or one trained here for a list. */
import { readdirSync } from 'node:fs';
import { Models } from '../../engine/models.ts';
import { suitsShippedNetwork } from '../../formats/models/shipped-network.ts';
import { nodeModels } from '../../node/engines.ts';
import { fileStamp, homePath } from '../../node/files.ts';
import { type StoredLexicon, storedPath } from '../../node/lexicon/store.ts';
import type { ServerInfo } from '../../online/accounts.ts';
import { InputError } from '../../rules/errors.ts';
import { getLayout, type Layout, LAYOUT_NAMES } from '../../rules/layout.ts';
import type { TileSet } from '../../rules/tile-set.ts';
import { tileSetsFor, type WordLists } from './word-lists.ts';

function trainedFiles(): string[] {
  try {
    const names = readdirSync(homePath('models'));
    return names.filter((name) => name.endsWith('.network')).map((name) => homePath('models', name));
  } catch {
    // An engine finds nothing in a folder that is missing or unreadable, either.
    return [];
  }
}

export function hasNetwork(lists: WordLists, lexicon: string, tileSet: TileSet, layout: Layout): boolean {
  // Most servers have trained nothing, and need not open their lists to know it.
  if (trainedFiles().length === 0) return suitsShippedNetwork(tileSet, layout);
  try {
    return new Models({ ...lists.forGame({ lexicon, tileSet }).lexicon, tileSet }, nodeModels()).hasNetwork(layout);
  } catch (error) {
    if (error instanceof InputError) return false;
    throw error;
  }
}

function offeredNetworks(lists: WordLists, stored: readonly StoredLexicon[]): ServerInfo['networks'] {
  return stored.flatMap(({ name: lexicon, tileSet: own }) =>
    tileSetsFor(own).flatMap((tileSet) =>
      LAYOUT_NAMES.filter((board) => hasNetwork(lists, lexicon, tileSet, getLayout(board))).map((board) => ({
        lexicon,
        tiles: tileSet.name,
        board,
      })),
    ),
  );
}

/** What `offeredNetworks` depends on: every list and trained network, each with its size and time. */
function filesStamp(stored: readonly StoredLexicon[]): string {
  const paths = [...stored.map(({ name }) => storedPath(name)), ...trainedFiles()];
  return JSON.stringify(paths.map((path) => [path, fileStamp(path)]));
}

/** Every page asks for these, and working them out can mean reading every list, so they are kept until a file changes. */
export function networkOffers(lists: WordLists): (stored: readonly StoredLexicon[]) => ServerInfo['networks'] {
  let kept: { stamp: string; networks: ServerInfo['networks'] } | undefined;
  return (stored) => {
    const stamp = filesStamp(stored);
    if (kept?.stamp !== stamp) kept = { stamp, networks: offeredNetworks(lists, stored) };
    return kept.networks;
  };
}
