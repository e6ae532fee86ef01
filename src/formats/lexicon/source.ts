import type { TileSet } from '../../rules/tile-set.ts';
import { holdsAlphagrams, parseKwg } from '../kwg/kwg.ts';
import { looksLikeKwg } from '../kwg/nodes.ts';
import { type ListOptions, parseWordList, type WordList } from '../word-list/word-list.ts';

/** Reads a word list or a KWG file. The lexicon takes the file's name, less its extension. */
export function parseLexicon(bytes: Uint8Array, fileName: string, tileSet: TileSet, options?: ListOptions): WordList {
  if (/\.kad$/i.test(fileName)) throw holdsAlphagrams();
  const name = fileName.replace(/(?<=.)\.[^.]*$/, '');
  return isKwg(bytes, fileName)
    ? parseKwg(bytes, name, tileSet)
    : parseWordList(bytes, name, tileSet, undefined, options);
}

export const isKwg = (bytes: Uint8Array, fileName: string): boolean =>
  /\.(?:kwg|kad)$/i.test(fileName) || looksLikeKwg(bytes);
