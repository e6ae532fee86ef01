import type { Lexicon } from '../../lexicon/lexicon.ts';
import { openLexicon } from '../../node/lexicons.ts';
import type { CommonOptions } from '../options.ts';
import { notice } from '../output.ts';

/** The lexicon that `--lexicon` and `--tiles` ask for. Its `tileSet` is the one to play with. */
export async function openChosenLexicon({
  lexicon,
  tiles,
}: Pick<CommonOptions, 'lexicon' | 'tiles'>): Promise<Lexicon> {
  // The readers of files are slow to load, and a look-up should start quickly.
  const tileSet = tiles === undefined ? undefined : (await import('../../node/equipment.ts')).openTileSet(tiles);
  return openLexicon({ lexicon, tileSet, onNotice: notice });
}

/** A second list in the first one's tiles, so that their words can be compared. */
export function openBeside(first: Lexicon, nameOrFile: string): Promise<Lexicon> {
  return openLexicon({ lexicon: nameOrFile, tileSet: first.tileSet, onNotice: notice });
}
