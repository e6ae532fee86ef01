/** The lines of a word list, and the cells that they are split into. */
import Papa from 'papaparse';

/** A space stands for any run of white space, commas and semicolons. */
export type Separator = '\t' | ';' | ',' | '|' | ' ';

const COMMENT = /^(?:#|\/\/|--|%|;\s|;;|sep=.$)/;
const TRAILING_COMMENT = /\s(?:#|\/\/)/;
const GAP = /:?[\s,;]+/g;
/** How far a quoted cell may run over the end of its line. */
const MAX_CELL_LENGTH = 4000;

/** The line without the white space round it, or nothing if it is a comment or a spreadsheet's empty row. */
export function contentOf(line: string): string {
  const text = line.trim();
  return COMMENT.test(text) || !/[^\s,;\p{Cc}]/u.test(text) ? '' : text;
}

export function withoutComment(line: string): string {
  const comment = line.search(TRAILING_COMMENT);
  return comment < 0 ? line : line.slice(0, comment);
}

export function unquote(cell: string): string {
  const text = cell.trim();
  return /^["'“‘„«].*["'”’“»]$/s.test(text) ? text.slice(1, -1).trim() : text;
}

/** Visits each line that is not empty, without making a string of it. */
export function forEachLine(text: string, visit: (start: number, end: number, line: number) => void): void {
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

/** What separates the cells of this line, if it holds more than one thing. In a sentence, a space comes first and follows each comma. */
export function separatorOf(content: string): Separator | undefined {
  const text = withoutComment(content).replace(/"[^"]{0,4000}"/g, 'x');
  if (!/[^\s,;|][\s,;|]+[^\s,;|]/.test(text.slice(0, MAX_CELL_LENGTH))) return undefined;
  const found = /\t/.exec(text) ?? /[;|](?=\S)/.exec(text) ?? /,(?=\S)/.exec(text) ?? /^[^\s,;|]+ ?([,;|])/.exec(text);
  return (found?.at(-1) ?? ' ') as Separator;
}

/** The first `count` cells of a space-separated line, and then the rest of it as one. */
export function splitAtSpaces(content: string, count = Infinity): string[] {
  const cells: string[] = [];
  let start = 0;
  for (GAP.lastIndex = 0; cells.length < count;) {
    const gap = GAP.exec(content);
    if (!gap) break;
    if (gap.index > 0) cells.push(content.slice(start, gap.index));
    start = GAP.lastIndex;
  }
  return start < content.length ? [...cells, content.slice(start)] : cells;
}

export interface Row {
  readonly cells: string[];
  /** How many further lines a quoted cell took up. */
  readonly moreLines: number;
}

/**
 * Reads the row of a table that begins with the line from `start` to `end`. Rows are parsed one at a time, so that a
 * quotation mark that never closes is ordinary text and cannot swallow those after it.
 */
export function rowReader(text: string, delimiter: Separator): (start: number, end: number) => Row {
  const parser = new Papa.Parser({ delimiter, newline: '\n', preview: 1 });
  const parse = (source: string): Papa.ParseResult<string[]> =>
    parser.parse(source, 0, false) as Papa.ParseResult<string[]>;
  return (start, end) => {
    const line = text.slice(start, end);
    const { data, errors } = parse(line);
    if (errors.length === 0) return { cells: data[0], moreLines: 0 };
    const longer = parse(text.slice(start, end + MAX_CELL_LENGTH).replace(/\r\n?/g, '\n'));
    if (longer.errors.length > 0) return { cells: line.split(delimiter), moreLines: 0 };
    return { cells: longer.data[0], moreLines: longer.data[0].join('').split('\n').length - 1 };
  };
}
