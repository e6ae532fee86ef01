import type { TileSet } from '../rules/tile-set.ts';
import { parseWordList, type WordList } from './word-list.ts';

/** Reads a file that a user brings. The lexicon takes the file's name, less its extension. */
export function parseLexicon(bytes: Uint8Array, fileName: string, tileSet: TileSet): WordList {
  return parseWordList(bytes, fileName.replace(/(?<=.)\.[^.]*$/, ''), tileSet);
}
