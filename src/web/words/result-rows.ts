import { groupByAlphagram, type Lexicon } from '../../lexicon/lexicon.ts';
import { matchWords, type WordMatch } from '../../lexicon/find-words.ts';
import type { Tile } from '../../rules/tiles.ts';
import type { Query } from './query.ts';

/** What stands over a group: the length that its words share, or their letters. */
export type Heading = { readonly count: number } & (
  | { readonly length: number }
  | { readonly alphagram: readonly Tile[] }
);

export interface Results {
  readonly words: number;
  readonly rows: readonly (WordMatch | Heading)[];
}

function byLength(matches: readonly WordMatch[]): Results['rows'] {
  const groups: WordMatch[][] = [];
  for (const match of matches) (groups[match.tiles.length] ??= []).push(match);
  return groups.reverse().flatMap((words) => [{ length: words[0].tiles.length, count: words.length }, ...words]);
}

function byAnagrams(matches: readonly WordMatch[]): Results['rows'] {
  return groupByAlphagram(matches).flatMap(({ alphagram, words }) => [{ alphagram, count: words.length }, ...words]);
}

/** Every row of a search, headings included, in the order shown. */
export function resultRows(lexicon: Lexicon, { letters, group, ...options }: Query): Results {
  const matches = matchWords(lexicon, letters, options);
  const rows = group === 'none' ? matches : (group === 'length' ? byLength : byAnagrams)(matches);
  return { words: matches.length, rows };
}
