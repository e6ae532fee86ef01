import type { ListOptions } from '../formats/word-list/word-list.ts';
import type { Lexicon } from '../lexicon/lexicon.ts';
import { storedPath } from '../node/lexicon/store.ts';
import { openLexicon } from '../node/lexicon/open.ts';
import type { CommonOptions } from './options.ts';
import { notice } from './output.ts';

/**
 * The lexicon that `--lexicon` and `--tiles` ask for. Its `tileSet` is the one to play with. The encoding is that of the
 * list if it is a file, and otherwise that of the tile set.
 */
export async function openChosenLexicon(
  { lexicon, tiles }: Pick<CommonOptions, 'lexicon' | 'tiles'>,
  { column, encoding }: ListOptions = {},
): Promise<Lexicon> {
  const tilesEncoding = lexicon === undefined || storedPath(lexicon) ? encoding : undefined;
  // The readers of files are slow to load, and a look-up should start quickly.
  const tileSet =
    tiles === undefined ? undefined : (await import('../node/equipment.ts')).openTileSet(tiles, tilesEncoding);
  return openLexicon({ lexicon, tileSet, column, encoding, onNotice: notice });
}

/** A second list in the first one's tiles, so that their words can be compared. */
export function openBeside(
  first: Lexicon,
  nameOrFile: string,
  { column, encoding }: ListOptions = {},
): Promise<Lexicon> {
  return openLexicon({ lexicon: nameOrFile, tileSet: first.tileSet, column, encoding, onNotice: notice });
}
