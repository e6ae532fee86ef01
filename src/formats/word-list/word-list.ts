import { withoutAccents } from '../../lexicon/accents.ts';
import { countWords, forEachWord } from '../../lexicon/graph.ts';
import type { Lexicon } from '../../lexicon/lexicon.ts';
import type { OwnDefinitions } from '../../lexicon/senses.ts';
import { Speller } from '../../lexicon/speller.ts';
import { MAX_WORDS, tooManyWords, WordBuffer } from '../../lexicon/word-buffer.ts';
import { InputError, printable, quote } from '../../rules/errors.ts';
import type { TileSet } from '../../rules/tile-set.ts';
import { spellWord } from '../../rules/tile-text.ts';
import { decodeText } from '../text/decode.ts';
import { isTotalsLabel, withoutMarks } from './cells.ts';
import { columnsOf, sampleOf } from './columns.ts';
import { fromJson, withoutAlphagrams, isJson } from './exports.ts';
import { contentOf, forEachLine } from './lines.ts';
import {
  adviceOn,
  describeRejection,
  type ListReport,
  MAX_LIST_BYTES,
  type Rejection,
  REJECTIONS_KEPT,
  type Unaccented,
} from './report.ts';
import { type Entry, entryReader } from './rows.ts';

const MAX_DEFINITION_LENGTH = 4000;
const PREVIEW_ROWS = 4;

type OnWord = (letters: Uint8Array, length: number) => void;

export interface WordList {
  readonly lexicon: Lexicon;
  readonly definitions: OwnDefinitions;
  readonly report: ListReport;
}

/** What a file may leave in doubt. */
export interface ListOptions {
  /** Where the words are: a number from 1, a heading, or `all`. */
  readonly column?: string | number;
  readonly encoding?: string;
}

/** Reads a word list in any of the forms that docs/lexicons.md describes. `onWord` is called with each word in the file's order. */
export function parseWordList(
  source: Uint8Array | string,
  name: string,
  tileSet: TileSet,
  onWord?: OnWord,
  { column, encoding }: ListOptions = {},
): WordList {
  const { content, hasLines } = open(source, encoding, tileSet);
  const list = new ListBuilder(tileSet, source.length, onWord);
  if (typeof content === 'string') readLines(content, column, list, hasLines);
  else for (const word of content) if (!list.addIfWord(word, 0, word.length)) list.add({ word: word.trim() });
  return list.finish(name);
}

/** The first rows of a list, for someone who is to choose its column. There are none if it has no columns. */
export function previewColumns(source: Uint8Array, encoding?: string, tileSet?: TileSet): (readonly string[])[] {
  const { content } = open(source, encoding, tileSet);
  const sample = typeof content === 'string' ? sampleOf(content) : undefined;
  const rows = sample?.separator ? sample.rows.filter(({ cells }) => cells.length > 1) : [];
  return rows.slice(0, PREVIEW_ROWS).map(({ cells }) => cells.map((cell) => printable(cell.slice(0, 60))));
}

/** A list as lines of text, or as its words if it is a JSON array of them. */
function open(
  source: Uint8Array | string,
  encoding?: string,
  tileSet?: TileSet,
): { content: string | string[]; hasLines: boolean } {
  if (source.length > MAX_LIST_BYTES) {
    const message = `the list is larger than the limit of ${MAX_LIST_BYTES / 2 ** 20} MB`;
    throw new InputError('file-too-large', message, { limit: MAX_LIST_BYTES });
  }
  const text = typeof source === 'string' ? source : decodeText(source, encoding, tileSet);
  return isJson(text)
    ? { content: fromJson(text), hasLines: false }
    : { content: withoutAlphagrams(text), hasLines: true };
}

function readLines(text: string, column: ListOptions['column'], list: ListBuilder, hasLines: boolean): void {
  const columns = columnsOf(sampleOf(text), column);
  const { word, lastTitle, heading, isFromZyzzyva } = columns;
  const readEntries = entryReader(text, columns);
  const mayBeBare = word === 0 || word === 'all';
  let lastRead = 0;
  forEachLine(text, (start, end, number) => {
    if (number <= lastRead || (mayBeBare && number > lastTitle && list.addIfWord(text, start, end))) return;
    const content = contentOf(text.slice(start, end));
    const line = hasLines ? number : undefined;
    if (content === '') return;
    if (number === lastTitle && heading) return heading === 'usual' ? undefined : list.reject(line, content, 'heading');
    if (number <= lastTitle) return list.reject(line, content, 'title');
    const { entries, fault, moreLines = 0 } = readEntries(start, end, content);
    lastRead = number + moreLines;
    if (fault) list.reject(line, content, fault);
    for (const entry of entries) {
      if (entry.hasNumbers && isTotalsLabel(entry.word)) list.addUnlessLast(entry, line, content);
      else list.add(entry, line, isFromZyzzyva);
    }
  });
}

class ListBuilder {
  private readonly tileSet: TileSet;
  private readonly speller: Speller;
  private readonly words: WordBuffer;
  private readonly definitions = new Map<string, string>();
  private readonly rejections: Rejection[] = [];
  private readonly onWord?: OnWord;
  private rejected = 0;
  private unaccented?: Unaccented;
  private readonly waiting: { entry: Entry; line?: number; content: string }[] = [];

  constructor(tileSet: TileSet, textLength: number, onWord?: OnWord) {
    this.onWord = onWord;
    this.tileSet = tileSet;
    this.speller = new Speller(tileSet);
    this.words = new WordBuffer(textLength);
  }

  /** Nearly every line is one bare word, and needs no string of its own. */
  addIfWord(text: string, start: number, end: number): boolean {
    if (this.waiting.length > 0) return false;
    const length = this.speller.spell(text, start, end);
    if (typeof length === 'number') this.addSpelled(length);
    return typeof length === 'number';
  }

  add(entry: Entry, line?: number, innerHooks?: boolean): void {
    let length = this.speller.spell(entry.word);
    if (length === 'not-in-alphabet') length = this.speller.spell(withoutMarks(entry.word, innerHooks));
    const plain = length === 'not-in-alphabet' && withoutAccents(this.tileSet, withoutMarks(entry.word, innerHooks));
    if (plain) length = this.speller.spell(plain);
    if (typeof length !== 'number')
      return this.reject(line, entry.word, /\s/.test(entry.word) ? 'several-words' : length);
    if (this.waiting.length > 0) {
      for (const held of this.waiting.splice(0)) this.add(held.entry, held.line);
      return this.add(entry, line, innerHooks);
    }
    this.addSpelled(length);
    if (!plain && !entry.definition) return;
    const word = this.speller.spelled(length);
    if (plain)
      this.unaccented = {
        text: printable(entry.word),
        word,
        ...this.unaccented,
        count: (this.unaccented?.count ?? 0) + 1,
      };
    if (entry.definition) this.define(word, entry.definition);
  }

  /** TOTAL with a number is a word like any other, unless no word follows it. */
  addUnlessLast(entry: Entry, line: number | undefined, content: string): void {
    this.waiting.push({ entry, line, content });
  }

  private define(word: string, definition: string): void {
    const earlier = this.definitions.get(word);
    const senses = earlier === undefined || earlier === definition ? definition : `${earlier} / ${definition}`;
    this.definitions.set(word, printable(senses.slice(0, MAX_DEFINITION_LENGTH)));
  }

  private addSpelled(length: number): void {
    this.words.add(this.speller.letters, length);
    this.onWord?.(this.speller.letters, length);
  }

  reject(line: number | undefined, text: string, reason: Rejection['reason']): void {
    if (++this.rejected > MAX_WORDS) throw tooManyWords();
    if (this.rejected <= REJECTIONS_KEPT) this.rejections.push({ line, text: quote(text).slice(1, -1), reason });
  }

  finish(name: string): WordList {
    for (const { line, content } of this.waiting) this.reject(line, content, 'total');
    const { tileSet, definitions, rejected, rejections, unaccented } = this;
    if (this.words.count === 0) {
      const example = rejections.slice(0, 1).map((rejection) => `; ${describeRejection(rejection, tileSet)}`);
      const message = [
        `the list holds no words${example.join('')}`,
        ...adviceOn({ words: 0, rejected, rejections }),
      ].join('. ');
      throw new InputError('no-words', message, { tileSet: tileSet.name, rejected });
    }
    const lexicon = this.words.toLexicon(name, tileSet);
    const words = countWords(lexicon.graph);
    const report = {
      words,
      duplicates: this.words.count - words,
      rejected,
      rejections,
      ...(unaccented && { unaccented }),
    };
    return { lexicon, definitions, report };
  }
}

/** The same words in other tiles. Those that the tiles cannot spell as they stand are rejected: AÑO is not ANO. */
export function respellWords(lexicon: Lexicon, tileSet: TileSet): WordList {
  const text = formatWordList(lexicon);
  const list = new ListBuilder(tileSet, text.length);
  forEachLine(text, (start, end, line) => {
    if (!list.addIfWord(text, start, end)) list.reject(line, text.slice(start, end), 'not-in-alphabet');
  });
  return list.finish(lexicon.name);
}

/** One word to a line, in alphabet order. */
export function formatWordList({ graph, tileSet }: Lexicon): string {
  const lines: string[] = [];
  forEachWord(graph, (letters, length) =>
    lines.push(`${spellWord(tileSet, Array.from(letters.subarray(0, length)))}\n`),
  );
  return lines.join('');
}
