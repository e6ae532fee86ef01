/** Lists that other programs write in a shape of their own, turned into lines and columns. */
import Papa from 'papaparse';
import { errorMaker, printable } from '../../rules/errors.ts';

const START = 4096;
/** An object with more keys than this is a list of its keys, and no wrapper round one. */
const MAX_WRAPPER_KEYS = 10;

export const isJson = (text: string): boolean => /^\s*(?:\[\s*["{[\]]|\{\s*")/.test(text.slice(0, START));

const badJson = errorMaker('bad-json-list', 'the JSON cannot be read as a list: ');

/** The words of an array of them. An array of records, or an object whose keys are the words, becomes a table. */
export function fromJson(text: string): string | string[] {
  const items = itemsOf(text);
  const isRow = (item: unknown): boolean =>
    typeof item === 'object' && item !== null && Array.isArray(item) === Array.isArray(items[0]);
  if (items.length > 0 && items.every(isRow)) return Papa.unparse(items, { delimiter: '\t' });
  // The brackets keep `true` and `null` from passing for words.
  return items.map((item) => (typeof item === 'string' ? item : `(${JSON.stringify(item)})`));
}

function itemsOf(text: string): unknown[] {
  let value: object;
  try {
    value = JSON.parse(text.trim().replace(/,\s*\]$/, ']')) as object;
  } catch (error) {
    throw badJson(printable((error as Error).message));
  }
  if (Array.isArray(value)) return value;
  const entries = Object.entries(value) as [string, unknown][];
  const inner = entries.map(([, item]) => item).filter((item) => typeof item === 'object' && item !== null);
  if (inner.length === 1 && Array.isArray(inner[0]) && entries.length <= MAX_WRAPPER_KEYS) return inner[0];
  if (inner.length > 0) throw badJson('it holds several lists or objects; save the words as one array');
  return entries.map(([word, meaning]) => ({ word, definition: typeof meaning === 'string' ? meaning : '' }));
}

/**
 * Zyzzyva can save a list with each alphagram before its words: as a question and its answers, or in two padded columns.
 * Only a space separates a definition from a word that follows it there. Any other text is left as it is.
 */
export function withoutAlphagrams(text: string): string {
  const start = text.slice(0, START);
  const pairs = Array.from(start.matchAll(/^(\p{Lu}{2,}) {2,}.*?(\p{Lu}{2,})/gmu));
  const isPadded =
    pairs.length > 1 && pairs.filter(([, first, word]) => first === sorted(word)).length > 0.8 * pairs.length;
  if (!isPadded && !/^Q: \S+\s+^A: /m.test(start)) return text;
  const answers = text.replace(isPadded ? /^\p{Lu}{2,} {2,}/gmu : /^Q: .*|^A: /gm, '');
  return answers.replace(/\] +(?=[-·]?\p{Lu}{2}\S{0,30} *$)/gmu, ']\t');
}

const sorted = (word: string): string => Array.from(word).sort().join('');
