/** What each line of a word list holds, once its columns are known. */
import { isCapitals, isHooks, isNumber, isPlainDefinition, isWordLike } from './cells.ts';
import type { Columns } from './columns.ts';
import { contentOf, rowReader, splitAtSpaces, unquote, withoutComment } from './lines.ts';

export interface Entry {
  readonly word: string;
  readonly definition?: string;
  readonly hasNumbers?: boolean;
}

interface LineContent {
  readonly entries: readonly Entry[];
  readonly fault?: 'several-words' | 'no-word';
  readonly moreLines?: number;
}

type EntryReader = (start: number, end: number, content: string) => LineContent;

const SEVERAL_WORDS: LineContent = { entries: [], fault: 'several-words' };
const NO_WORD: LineContent = { entries: [], fault: 'no-word' };

export function entryReader(text: string, columns: Columns): EntryReader {
  const { separator, word, definition, isOpenEnded } = columns;
  const isSpaced = separator === undefined || separator === ' ';
  if (word === 'all') {
    const gap = isSpaced ? /[\s,;|]+/ : /[\t,;|]/;
    return (_start, _end, content) => ({
      entries: withoutComment(content)
        .split(gap)
        .map(unquote)
        .filter(Boolean)
        .map((cell) => ({ word: cell })),
    });
  }
  if (isSpaced || word === 'capitals') return (_start, _end, content) => readSpaced(content, word, columns);
  const readRow = rowReader(text, separator);
  return (start, end) => {
    const { cells, moreLines } = readRow(start, end);
    const cell = unquote(cells[word] ?? '');
    if (cell === '') return { ...NO_WORD, moreLines };
    const last = isOpenEnded ? cells.findLastIndex(Boolean) : definition;
    const meaning = definition === undefined ? '' : cells.slice(definition, last! + 1).join(separator);
    return { entries: [{ word: cell, definition: meaning.trim(), hasNumbers: cells.some(isNumber) }], moreLines };
  };
}

/** Spaces also separate the words of a phrase, so a line must be like the others of its file or plainly a definition. */
function readSpaced(content: string, column: number | 'capitals', columns: Columns): LineContent {
  const { definition, inCapitals, isFromZyzzyva } = columns;
  const at =
    column === 'capitals'
      ? splitAtSpaces(content, 4).findIndex((cell) => isWordLike(cell) && isCapitals(cell))
      : column;
  const cells = splitAtSpaces(content, at + 1);
  if (at < 0 || at >= cells.length) return NO_WORD;
  if (column === 'capitals' && cells.slice(0, at).some((cell) => isWordLike(cell) && !isHooks(cell)))
    return SEVERAL_WORDS;
  const word = unquote(cells[at]);
  const after = cells[at + 1] ?? '';
  if (isNumber(after)) return { entries: [{ word, hasNumbers: true }] };
  const rest = unquote(contentOf(after));
  if (!/\p{L}/u.test(rest)) return { entries: [{ word }] };
  if (inCapitals && isFromZyzzyva && isCapitals(word) && isHooks(rest)) return { entries: [{ word }] };
  const isExpected = definition !== undefined && (!inCapitals || isCapitals(word));
  if (isExpected || isPlainDefinition(word, rest)) return { entries: [{ word, definition: rest }] };
  return columns.heading && columns.separator ? { entries: [{ word }] } : SEVERAL_WORDS;
}
