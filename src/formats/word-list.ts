import { countWords, forEachWord } from '../lexicon/graph.ts';
import type { Lexicon } from '../lexicon/lexicon.ts';
import type { OwnDefinitions } from '../lexicon/senses.ts';
import { Speller, type SpellingFault } from '../lexicon/speller.ts';
import { MAX_WORDS, tooManyWords, WordBuffer } from '../lexicon/word-buffer.ts';
import { InputError, printable, quote } from '../rules/errors.ts';
import type { TileSet } from '../rules/tile-set.ts';
import { spellWord } from '../rules/tile-text.ts';
import { decodeText } from './text.ts';
import { readRow } from './word-list-columns.ts';
import { contentOf, readLine, styleOf } from './word-list-lines.ts';

export const MAX_LIST_BYTES = 256 * 2 ** 20;
const MAX_DEFINITION_LENGTH = 4000;
export const REJECTIONS_KEPT = 1000;

export interface Rejection {
  /** A KWG has no lines. */
  readonly line?: number;
  /** Printable, and cut short if it is long. */
  readonly text: string;
  readonly reason: SpellingFault | 'title' | 'several-words';
}

export interface ListReport {
  /** How many different words were taken. */
  readonly words: number;
  readonly duplicates: number;
  /** How many entries could not be words. `rejections` has the first thousand. */
  readonly rejected: number;
  readonly rejections: readonly Rejection[];
}

type OnWord = (letters: Uint8Array, length: number) => void;

export interface WordList {
  readonly lexicon: Lexicon;
  readonly definitions: OwnDefinitions;
  readonly report: ListReport;
}

/** Reads a word list in any of the forms that docs/lexicons.md describes. `onWord` hears each word in the file's order. */
export function parseWordList(source: Uint8Array | string, name: string, tileSet: TileSet, onWord?: OnWord): WordList {
  if (source.length > MAX_LIST_BYTES) {
    const message = `the list is larger than the limit of ${MAX_LIST_BYTES / 2 ** 20} MB`;
    throw new InputError('file-too-large', message, { limit: MAX_LIST_BYTES });
  }
  const text = typeof source === 'string' ? source : decodeText(source);
  const { form, titles, columns } = styleOf(text);
  const reader = new ListReader(tileSet, text.length, onWord);
  let titlesLeft = titles;
  let rowEnd = 0;
  forEachLine(text, (start, end, line) => {
    if (start < rowEnd || (titlesLeft === 0 && reader.addIfWord(text, start, end))) return;
    const content = contentOf(text.slice(start, end));
    if (content === '') return;
    if (titlesLeft > 0) {
      titlesLeft--;
      reader.reject(line, content, 'title');
    } else if (columns) {
      const { cells, end: last } = readRow(text, start, columns.separator);
      rowEnd = last;
      reader.addEntry(line, cells[columns.word] || content, cells[columns.definition]);
    } else {
      const { entries, definition } = readLine(content, form);
      for (const entry of entries) reader.addEntry(line, entry, definition);
    }
  });
  return reader.finish(name);
}

function forEachLine(text: string, visit: (start: number, end: number, line: number) => void): void {
  const next = (character: string, from: number): number => {
    const at = text.indexOf(character, from);
    return at < 0 ? text.length : at;
  };
  for (let start = 0, line = 1, feed = -1, carriage = -1; start < text.length; line++) {
    if (feed < start) feed = next('\n', start);
    if (carriage < start) carriage = next('\r', start);
    const end = Math.min(feed, carriage);
    if (end > start) visit(start, end, line);
    start = end + (feed === carriage + 1 ? 2 : 1);
  }
}

class ListReader {
  private readonly tileSet: TileSet;
  private readonly speller: Speller;
  private readonly words: WordBuffer;
  private readonly definitions = new Map<string, string>();
  private readonly rejections: Rejection[] = [];
  private readonly onWord?: OnWord;
  private rejected = 0;

  constructor(tileSet: TileSet, textLength: number, onWord?: OnWord) {
    this.onWord = onWord;
    this.tileSet = tileSet;
    this.speller = new Speller(tileSet);
    this.words = new WordBuffer(textLength);
  }

  /** Nearly every line is one bare word, and needs no string of its own. */
  addIfWord(text: string, start: number, end: number): boolean {
    const length = this.speller.spell(text, start, end);
    if (typeof length === 'number') this.addSpelled(length);
    return typeof length === 'number';
  }

  addEntry(line: number, entry: string, definition?: string): void {
    const length = this.speller.spell(entry);
    if (typeof length !== 'number') return this.reject(line, entry, /\s/.test(entry) ? 'several-words' : length);
    this.addSpelled(length);
    if (!definition) return;
    const word = spellWord(this.tileSet, Array.from(this.speller.letters.subarray(0, length)));
    const earlier = this.definitions.get(word);
    const senses = earlier === undefined || earlier === definition ? definition : `${earlier} / ${definition}`;
    this.definitions.set(word, printable(senses.slice(0, MAX_DEFINITION_LENGTH)));
  }

  private addSpelled(length: number): void {
    this.words.add(this.speller.letters, length);
    this.onWord?.(this.speller.letters, length);
  }

  reject(line: number, text: string, reason: Rejection['reason']): void {
    if (++this.rejected > MAX_WORDS) throw tooManyWords();
    if (this.rejected <= REJECTIONS_KEPT) this.rejections.push({ line, text: quote(text).slice(1, -1), reason });
  }

  finish(name: string): WordList {
    const { tileSet, definitions, rejected, rejections } = this;
    if (this.words.count === 0) {
      const example = rejected > 0 ? `; ${describeRejection(rejections[0], tileSet)}` : '';
      throw new InputError('no-words', `the list holds no words${example}`, { tileSet: tileSet.name, rejected });
    }
    const lexicon = this.words.toLexicon(name, tileSet);
    const words = countWords(lexicon.graph);
    return { lexicon, definitions, report: { words, duplicates: this.words.count - words, rejected, rejections } };
  }
}

export function describeRejection({ line, text, reason }: Rejection, tileSet: TileSet): string {
  const causes: Record<Rejection['reason'], string> = {
    'not-in-alphabet': `cannot be spelled with the ${printable(tileSet.name)} tiles`,
    'too-short': 'is shorter than 2 tiles',
    'too-long': 'is longer than 21 tiles',
    'several-words': 'is more than one word',
    title: 'looks like a title',
  };
  return `${line === undefined ? '' : `line ${line}: `}'${text}' ${causes[reason]}`;
}

/** One word to a line, in alphabet order. */
export function formatWordList({ graph, tileSet }: Lexicon): string {
  const lines: string[] = [];
  forEachWord(graph, (letters, length) =>
    lines.push(`${spellWord(tileSet, Array.from(letters.subarray(0, length)))}\n`),
  );
  return lines.join('');
}
