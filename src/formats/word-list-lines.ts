/**
 * What a line of a word list holds. `AA rough lava` is a definition, `ice cream` is no word and `cat<tab>dog` is two,
 * so a line that is not plainly one or the other is read like most lines of its file.
 */
import { type Columns, columnsOf } from './word-list-columns.ts';

/** `words` are parted by commas, semicolons, tabs or line breaks; a `table` has numbers after each word. */
export type ListForm = 'words' | 'spaced' | 'definitions' | 'table';

export interface ListStyle {
  readonly form: ListForm;
  /** How many of the first lines that say anything are titles or a row of column names. */
  readonly titles: number;
  /** Named columns, which settle what each line holds whatever its form. */
  readonly columns?: Columns;
}

export interface LineContent {
  readonly entries: readonly string[];
  readonly definition?: string;
}

const SAMPLE_LENGTH = 1 << 16;
const MAX_TITLES = 5;
const SEPARATOR = /[,;\t]/;
const COMMENT = /^(?:#|\/\/|--|%|;\s|;;)/;
const TRAILING_COMMENT = /\s(?:#|\/\/)/;
/** Zyzzyva's part of speech, as in `[n -S]`, or one of its links, as in `<aah=v>`. */
const ZYZZYVA_MARK = /\[[a-z]{1,12}(?: [^\]]{0,200})?\]|[<{]\p{L}{1,30}=[a-z]{1,12}[>}]/u;
const COLUMN_NAMES = /^["']?words?["']?\s*[,;\t]/i;

/** The line without the white space round it, or nothing if it is a comment or a spreadsheet's empty row. */
export function contentOf(line: string): string {
  const text = line.trim();
  return COMMENT.test(text) || !/[^\s,;]/.test(text) ? '' : text;
}

function unquote(field: string): string {
  const text = field.trim();
  return /^["'“‘„«].*["'”’“»]$/s.test(text) ? text.slice(1, -1).trim() : text;
}

function fieldsOf(line: string): string[] {
  const comment = line.search(TRAILING_COMMENT);
  // The brackets of a JSON array are no part of its words.
  const text = (comment < 0 ? line : line.slice(0, comment))
    .replace(/^\[(?=\s*(?:"|$))/, '')
    .replace(/(?<=^|")\]$/, '');
  return text.split(SEPARATOR).map(unquote).filter(Boolean);
}

/** The first word of a line, what parts it from the rest, and the rest. */
function splitHead(line: string): { head: string; gap: string; rest: string } {
  const [all, head, gap] = /^([^\s,;]*)([\s,;]*)/.exec(line) ?? ['', '', ''];
  return { head: unquote(head), gap, rest: unquote(line.slice(all.length)) };
}

const isCapitals = (text: string): boolean => /\p{Lu}/u.test(text) && !/\p{Ll}/u.test(text);
const isPhrase = (field: string): boolean => /\s/.test(field);

function formOfLine(line: string): ListForm {
  const { head, gap, rest } = splitHead(line);
  if (rest === '' || COMMENT.test(rest)) return 'words';
  if (/^[\d\s.,;+-]+$/.test(rest)) return 'table';
  if (ZYZZYVA_MARK.test(rest) && !/[,;]/.test(gap)) return 'definitions';
  if (!SEPARATOR.test(gap)) return isCapitals(head) && /^[\p{Lu} ]+$/u.test(rest) ? 'spaced' : 'definitions';
  const fields = fieldsOf(rest);
  return fields.filter(isPhrase).length * 2 >= Math.max(fields.length, 1) ? 'definitions' : 'words';
}

/** Whether the line is a word and its definition, whatever the rest of its file is like. */
function isPlainlyDefinition(line: string): boolean {
  if (formOfLine(line) !== 'definitions') return false;
  const { head, gap, rest } = splitHead(line);
  return ZYZZYVA_MARK.test(rest) || (!/[,;]/.test(gap) && isCapitals(head) && /^\P{L}*\p{Ll}/u.test(rest));
}

/** Judges a file by its beginning. */
export function styleOf(text: string): ListStyle {
  const sample = text.slice(0, SAMPLE_LENGTH).split(/\r\n|\r|\n/);
  const lines = sample.map(contentOf).filter(Boolean);
  const header = sample.findIndex((line) => contentOf(line) !== '' && columnsOf(line));
  const above = sample.slice(0, Math.max(header, 0)).map(contentOf).filter(Boolean).length;
  if (header >= 0 && above < MAX_TITLES) {
    return { form: 'words', titles: above + 1, columns: columnsOf(sample[header]) };
  }
  const [first = '', ...others] = lines;
  if (others.length === 0) {
    const spaced = !SEPARATOR.test(first) && /^[\p{L} ]+$/u.test(first) && !isPlainlyDefinition(first);
    return { form: spaced ? 'spaced' : 'words', titles: 0 };
  }
  const most = (test: (line: string) => boolean): boolean => others.filter(test).length * 2 > others.length;
  const forms = ['spaced', 'definitions', 'table'] as const;
  const form = forms.find((candidate) => most((line) => formOfLine(line) === candidate)) ?? 'words';
  // Among bare words a second title is refused as a phrase; among definitions it would pass for an entry.
  const mostTitles = form === 'words' ? 1 : Math.min(MAX_TITLES, others.length);
  let titles = 0;
  while (titles < mostTitles && isTitle(lines[titles], form, most)) titles++;
  return { form, titles };
}

function isTitle(line: string, form: ListForm, most: (test: (line: string) => boolean) => boolean): boolean {
  const { head, gap, rest } = splitHead(line);
  if (rest === '' || ZYZZYVA_MARK.test(rest)) return false;
  if (form === 'words') {
    const fields = fieldsOf(line);
    if (gap.includes('\t') && isPlainlyDefinition(line)) return false;
    return fields.some(isPhrase) && (isPhrase(fields[0]) || !most((other) => SEPARATOR.test(other)));
  }
  if (form !== 'definitions') return formOfLine(line) !== form;
  if (COLUMN_NAMES.test(line) && !fieldsOf(line).some(isPhrase)) return true;
  const unlike = (test: (text: string) => boolean): boolean => !test(line) && most(test);
  return (
    unlike((other) => SEPARATOR.test(splitHead(other).gap)) ||
    (!SEPARATOR.test(gap) && unlike((other) => ZYZZYVA_MARK.test(other))) ||
    (/^\p{Lu}\p{Ll}/u.test(head) && most((other) => !/^\p{Lu}\p{Ll}/u.test(other)))
  );
}

/** Reads a line that `contentOf` has let through. */
export function readLine(line: string, form: ListForm): LineContent {
  if (form === 'definitions' || (form === 'words' && isPlainlyDefinition(line))) {
    const { head, rest } = splitHead(line);
    return { entries: [head], definition: COMMENT.test(rest) ? undefined : rest };
  }
  if (form === 'table' && formOfLine(line) === 'table') return { entries: [splitHead(line).head] };
  const fields = fieldsOf(line);
  return { entries: form === 'spaced' ? fields.flatMap((field) => field.split(/\s+/)) : fields };
}
