/** Lists from the caller's own words. The reader is large, so a browser loads this only when it is needed. */
import { parseLexicon } from '../formats/lexicon/source.ts';
import { adviceOn, describeRejection } from '../formats/word-list/report.ts';
import { respellWords, type WordList } from '../formats/word-list/word-list.ts';
import type { Lexicon } from '../lexicon/lexicon.ts';
import type { TileSet } from '../rules/tile-set.ts';
import { getTileSet } from '../rules/tile-sets.ts';
import { chosenTileSet, type LoadOptions } from './lexicons.ts';

export function readWords(name: string, words: string | Uint8Array, options: LoadOptions): Lexicon {
  const tileSet = chosenTileSet(options) ?? getTileSet('english');
  const bytes = typeof words === 'string' ? new TextEncoder().encode(words) : words;
  const list = parseLexicon(bytes, name, tileSet, {
    column: options.column,
    encoding: typeof words === 'string' ? 'utf-8' : options.encoding,
  });
  return reported(list, options);
}

export function respell(lexicon: Lexicon, tileSet: TileSet, options: LoadOptions): Lexicon {
  return reported(respellWords(lexicon, tileSet), options);
}

/** Tells `onNotice` what was left out of a list. */
function reported({ lexicon, report }: WordList, options: LoadOptions): Lexicon {
  for (const rejection of report.rejections) options.onNotice?.(describeRejection(rejection, lexicon.tileSet));
  const more = report.rejected - report.rejections.length;
  if (more > 0) options.onNotice?.(`${more} more entries are not words`);
  for (const advice of adviceOn(report)) options.onNotice?.(advice);
  return lexicon;
}
