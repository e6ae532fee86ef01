/** Where the `learned` level has a network on this server: the one that ships, or one trained here for a list. */
import { existsSync, readdirSync, statSync } from 'node:fs';
import { checkFit, parseNetwork } from '../../formats/network.ts';
import { suitsShippedNetwork } from '../../formats/shipped-network.ts';
import { networkReader } from '../../node/engines.ts';
import { homePath } from '../../node/files.ts';
import { listLexicons, storedPath } from '../../node/lexicon-store.ts';
import type { ServerInfo } from '../../online/accounts.ts';
import { InputError } from '../../rules/errors.ts';
import { getLayout, type Layout, LAYOUT_NAMES } from '../../rules/layout.ts';
import type { TileSet } from '../../rules/tile-set.ts';
import { tileSetsFor, type WordLists } from './word-lists.ts';

function trainedFiles(): string[] {
  const folder = homePath('models');
  try {
    const names = existsSync(folder) ? readdirSync(folder) : [];
    return names.filter((name) => name.endsWith('.network')).map((name) => homePath('models', name));
  } catch {
    // An engine finds nothing in a folder that it cannot read, either.
    return [];
  }
}

export function hasNetwork(lists: WordLists, lexicon: string, tileSet: TileSet, layout: Layout): boolean {
  // Most servers have trained nothing, and need not open their lists to know it.
  if (trainedFiles().length === 0) return suitsShippedNetwork(tileSet, layout);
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

function offeredNetworks(lists: WordLists): ServerInfo['networks'] {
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

/** What `offeredNetworks` depends on: every list and trained network, each with its size and time. */
function filesStamp(): string {
  const paths = [...listLexicons().flatMap(({ name }) => storedPath(name) ?? []), ...trainedFiles()];
  return JSON.stringify(
    paths.map((path) => {
      const file = statSync(path, { throwIfNoEntry: false });
      return [path, file?.size, file?.mtimeMs];
    }),
  );
}

/** Every page asks for these, and working them out can mean reading every list, so they are kept until a file changes. */
export function networkOffers(lists: WordLists): () => ServerInfo['networks'] {
  let kept: { stamp: string; networks: ServerInfo['networks'] } | undefined;
  return () => {
    const stamp = filesStamp();
    if (kept?.stamp !== stamp) kept = { stamp, networks: offeredNetworks(lists) };
    return kept.networks;
  };
}
