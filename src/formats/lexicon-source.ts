import type { TileSet } from '../rules/tile-set.ts';
import { parseKwg } from './kwg.ts';
import { looksLikeKwg } from './kwg-nodes.ts';
import { parseWordList, type WordList } from './word-list.ts';

/** Reads a word list or a KWG file. The lexicon takes the file's name, less its extension. */
export function parseLexicon(bytes: Uint8Array, fileName: string, tileSet: TileSet): WordList {
  const parse = /\.kwg$/i.test(fileName) || looksLikeKwg(bytes) ? parseKwg : parseWordList;
  return parse(bytes, fileName.replace(/(?<=.)\.[^.]*$/, ''), tileSet);
}
