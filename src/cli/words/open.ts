import type { Lexicon } from '../../lexicon/lexicon.ts';
import { openTileSet } from '../../node/equipment.ts';
import { openLexicon } from '../../node/lexicons.ts';
import type { CommonOptions } from '../options.ts';
import { notice } from '../output.ts';

/** The lexicon that `--lexicon` and `--tiles` ask for. Its `tileSet` is the one to play with. */
export function openChosenLexicon({ lexicon, tiles }: Pick<CommonOptions, 'lexicon' | 'tiles'>): Promise<Lexicon> {
  return openLexicon({ lexicon, tileSet: tiles === undefined ? undefined : openTileSet(tiles), onNotice: notice });
}

/** A second list in the first one's tiles, so that their words can be compared. */
export function openBeside(first: Lexicon, nameOrFile: string): Promise<Lexicon> {
  return openLexicon({ lexicon: nameOrFile, tileSet: first.tileSet, onNotice: notice });
}
