/** The built-in English definitions, in shards small enough to fetch for one word. */
import { LRUCache } from 'lru-cache';
import { languageOf } from '../../lexicon/language.ts';
import { type OwnDefinitions, ownSenses, type Sense } from '../../lexicon/senses.ts';
import type { TileSet } from '../../rules/tile-set.ts';
import { spellWord } from '../../rules/tile-text.ts';
import type { Tile } from '../../rules/tiles.ts';
import { BlockReader, jsonBytes, jsonOf, writeBlocks } from '../blocks.ts';
import { deflated, inflated } from '../deflate.ts';

export type DefinitionShard = ReadonlyMap<string, readonly Sense[]>;
type StoredSense = [partOfSpeech: string | undefined, text: string, lemma?: string];

const TAG = 'RKDF';
const SHARDS = 64;

/** The shard that has a word, as a path in the data folder. Forms of one word mostly share one, and so compress well. */
export function shardPathOf(word: string): string {
  let hash = 0;
  for (const letter of word.slice(0, 3)) hash = Math.imul(hash ^ letter.charCodeAt(0), 0x9e3779b1);
  return `definitions/${Math.floor(((hash >>> 0) / 2 ** 32) * SHARDS)}.senses`;
}

export function encodeDefinitionShard(shard: DefinitionShard): Uint8Array {
  const store = ({ partOfSpeech, text, lemma }: Sense): StoredSense =>
    lemma ? [partOfSpeech, text, lemma] : [partOfSpeech, text];
  return writeBlocks([[TAG, deflated(jsonBytes([...shard].map(([word, senses]) => [word, senses.map(store)])))]]);
}

function decodeDefinitionShard(bytes: Uint8Array): DefinitionShard {
  const restore = ([partOfSpeech, text, lemma]: StoredSense): Sense => ({
    text,
    partOfSpeech,
    ...(lemma && { lemma }),
  });
  const entries = jsonOf<[string, StoredSense[]][]>(inflated(new BlockReader(bytes).next(TAG)));
  return new Map(entries.map(([word, senses]) => [word, senses.map(restore)]));
}

/** A word's senses: those in its list's `own` definitions if there are any, and otherwise the built-in ones. */
export type Definer = (tileSet: TileSet, tiles: readonly Tile[], own?: OwnDefinitions) => Promise<readonly Sense[]>;

/** `load` gives a file of the data folder. Each shard is kept once it has loaded. */
export function createDefiner(load: (path: string) => Uint8Array | Promise<Uint8Array>): Definer {
  const shards = new LRUCache<string, DefinitionShard>({
    max: SHARDS,
    fetchMethod: async (path) => decodeDefinitionShard(await load(path)),
  });
  return async (tileSet, tiles, own) => {
    const word = spellWord(tileSet, tiles);
    if (own?.has(word)) return ownSenses(own, word);
    if (languageOf(tileSet) !== 'english') return [];
    return (await shards.forceFetch(shardPathOf(word))).get(word) ?? [];
  };
}
