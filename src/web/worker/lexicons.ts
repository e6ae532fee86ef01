/** Lexicons, inside the Worker. */
import { LRUCache } from 'lru-cache';
import { decodeLexiconTransfer, decodeTransferDefinitions } from '../../formats/lexicon/transfer.ts';
import type { Lexicon } from '../../lexicon/lexicon.ts';
import type { OwnDefinitions } from '../../lexicon/senses.ts';
import { InputError } from '../../rules/errors.ts';
import { sameAlphabet, type TileSet } from '../../rules/tile-set.ts';
import { callPage, download } from './page-client.ts';

interface Opened {
  readonly key: string;
  readonly lexicon: Lexicon;
  readonly bytes: Uint8Array;
  definitions?: OwnDefinitions;
}

/** A load that is evicted before it ends must still reach its caller. A failure is not cached. */
const CACHE = { max: 3, ignoreFetchAbort: true };

const opened = new LRUCache<string, Opened, { name: string; path?: string }>({
  ...CACHE,
  async fetchMethod(key, _stale, { context: { name, path } }) {
    const bytes = await (path ? download(path) : callPage('importedBytes', name));
    return { key, bytes, lexicon: { ...decodeLexiconTransfer(bytes), name } };
  },
});

const inOtherTiles = new LRUCache<string, Lexicon, { lexicon: Lexicon; tileSet: TileSet }>({
  ...CACHE,
  // It must be async: lru-cache never settles a fetch whose method returns a plain value.
  fetchMethod: async (_key, _stale, { context: { lexicon, tileSet } }) =>
    sameAlphabet(tileSet, lexicon.tileSet) ? { ...lexicon, tileSet } : respell(lexicon, tileSet),
});

async function open(name: string): Promise<Opened> {
  const { key, path } = await callPage('locate', name);
  return opened.forceFetch(key, { context: { name, path } });
}

/** The same words in other tiles, such as the English list for a home-made set with a QU tile. */
async function respell(lexicon: Lexicon, tileSet: TileSet): Promise<Lexicon> {
  const { respellWords } = await import('../../formats/word-list/word-list.ts');
  const { name } = lexicon;
  const list = respellWords(lexicon, tileSet);
  if (list.report.words >= list.report.rejected) return list.lexicon;
  const message = `most of the ${name} list cannot be spelled with the ${tileSet.name} tiles`;
  throw new InputError('wrong-alphabet', message, { name, tileSet: tileSet.name });
}

/** A list by name, in its own tiles or in others. While it is in use, the same request gives the same object. */
export async function openLexicon(name: string, tileSet?: TileSet): Promise<Lexicon> {
  const { key, lexicon } = await open(name);
  const tiles = JSON.stringify(tileSet ?? lexicon.tileSet);
  if (!tileSet || tiles === JSON.stringify(lexicon.tileSet)) return lexicon;
  return inOtherTiles.forceFetch(key + tiles, { context: { lexicon, tileSet } });
}

/** The definitions that came with a list. */
export async function openOwnDefinitions(name: string): Promise<OwnDefinitions> {
  const list = await open(name);
  return (list.definitions ??= decodeTransferDefinitions(list.bytes));
}
