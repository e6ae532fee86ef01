import type { Lexicon } from '../lexicon/lexicon.ts';
import { withPool } from '../node/pool.ts';
import { gaddagFor, leavesFor, networkReader, readPackageData } from '../node/engines.ts';
import { openLexicon } from '../node/lexicon/open.ts';
import { supply } from './engines.ts';
import { chosenTileSet, type LoadOptions } from './lexicons.ts';
import { readWords } from './word-lists.ts';

export * from './common.ts';
export { parseCgp, parseGcg } from './node-readers.ts';

/** A built-in or imported list by name, a word list or KWG file by path, or the words given. The default is English. */
export async function loadLexicon(name?: string, options: LoadOptions = {}): Promise<Lexicon> {
  const { words, column, encoding, onNotice } = options;
  const lexicon =
    words === undefined
      ? await openLexicon({ lexicon: name, tileSet: chosenTileSet(options), column, encoding, onNotice })
      : readWords(name ?? 'custom', words, options);
  return supply(lexicon, {
    leaves: leavesFor,
    gaddag: gaddagFor,
    readData: readPackageData,
    readNetwork: networkReader(lexicon),
    withPool,
  });
}
