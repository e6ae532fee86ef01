/** What a reader of word lists tells of the entries that it did not take as they stood. */
import { printable } from '../../rules/errors.ts';
import type { TileSet } from '../../rules/tile-set.ts';
import type { SpellingFault } from '../../lexicon/speller.ts';

export const MAX_LIST_BYTES = 256 * 2 ** 20;
export const REJECTIONS_KEPT = 1000;

export interface Rejection {
  /** KWG and JSON have no lines. */
  readonly line?: number;
  /** Printable, and cut short if it is long. */
  readonly text: string;
  readonly reason: SpellingFault | 'title' | 'heading' | 'total' | 'several-words' | 'no-word';
}

/** The words that were spelled without accents for which the tile set has no rule, and the first of them. */
export interface Unaccented {
  readonly count: number;
  readonly text: string;
  readonly word: string;
}

export interface ListReport {
  /** How many different words were taken. */
  readonly words: number;
  readonly duplicates: number;
  /** How many entries could not be words. `rejections` has the first thousand. */
  readonly rejected: number;
  readonly rejections: readonly Rejection[];
  readonly unaccented?: Unaccented;
}

export function describeRejection({ line, text, reason }: Rejection, tileSet: TileSet): string {
  const causes: Record<Rejection['reason'], string> = {
    'not-in-alphabet': `cannot be spelled with the ${printable(tileSet.name)} tiles`,
    'too-short': 'is shorter than 2 tiles',
    'too-long': 'is longer than 21 tiles',
    'several-words': 'is more than one word',
    'no-word': "has nothing in the words' column",
    title: 'looks like a title',
    heading: 'is the heading',
    total: 'looks like a row of totals',
  };
  return `${line === undefined ? '' : `line ${line}: `}'${text}' ${causes[reason]}`;
}

/** What else the user should know, each with the option that would change it. */
export function adviceOn({ words, rejected, rejections, unaccented }: Omit<ListReport, 'duplicates'>): string[] {
  const advice: string[] = [];
  if (unaccented) {
    const { count, text, word } = unaccented;
    const which = count === 1 ? '1 word lost its' : `${count.toLocaleString('en')} words lost their`;
    advice.push(
      `${which} accents ('${text}' is ${word}). If the list is in another language, name its tile set with --tiles.`,
    );
  }
  if (rejections.some(({ text, reason }) => reason === 'not-in-alphabet' && /\P{ASCII}/u.test(text))) {
    advice.push('If some letters look wrong, name the encoding, as in --encoding windows-1250.');
  }
  if (rejected * 50 <= words) return advice;
  const isCommon = (test: (rejection: Rejection) => boolean): boolean =>
    rejections.filter(test).length * 2 > rejections.length;
  if (isCommon(({ text, reason }) => reason === 'not-in-alphabet' && /^\p{L}+$|\P{ASCII}/u.test(text))) {
    advice.push('If the list is in another language, name its tile set with --tiles.');
  }
  if (isCommon(({ reason }) => reason === 'several-words' || reason === 'no-word')) {
    advice.push('--column N takes the words from one column, and --column all takes every word of a line.');
  }
  return advice;
}
