/** Tables as spreadsheets save them. */
import Papa from 'papaparse';
import { InputError } from '../rules/errors.ts';

export interface Row {
  readonly line: number;
  readonly cells: readonly string[];
}

/** Quotation marks after a space, as a person types them, are plain characters to the parser. */
const SPACED_QUOTES = /^\s+"(.*)"\s*$/s;
/** A spreadsheet runs a cell that starts so as a formula. An apostrophe in front keeps it text. */
const FORMULA = /^'*[=+\-@\t\r]/;

const guardCell = (text: string): string => (FORMULA.test(text) ? `'${text}` : text);
const unguardCell = (text: string): string => (text[0] === "'" && FORMULA.test(text) ? text.slice(1) : text);

export function formatRows(
  rows: readonly (readonly (string | number)[])[],
  delimiter: string,
  newline: string,
): string {
  const guarded = rows.map((row) => row.map((cell) => (typeof cell === 'number' ? cell : guardCell(cell))));
  // A spreadsheet may split cells at any of these, and would then find a formula in the middle of one.
  const quotes = (cell: string): boolean => /[,;\t]/.test(cell);
  return Papa.unparse(guarded, { delimiter, newline, quotes }) + newline;
}

/** The delimiter that splits the most lines. A spreadsheet saves a file with its own, whichever a header has `declared`. */
export function commonestDelimiter(lines: readonly string[], declared?: string): string {
  const unquoted = lines.map((line) => line.replace(/"[^"]*"/g, ''));
  const count = (delimiter: string): number => unquoted.filter((line) => line.includes(delimiter)).length;
  return [declared || '\t', '\t', ';', ',', '|'].reduce((best, other) => (count(other) > count(best) ? other : best));
}

/** One line's cells, for telling what a file is. The line may begin or end inside a quoted cell. */
export function cellsOfLine(line: string, delimiter: string): string[] {
  const { data, errors } = Papa.parse<string[]>(line, { delimiter, newline: '\n' });
  return (errors.length > 0 ? line.split(delimiter) : (data[0] ?? [''])).map((cell) => cell.replaceAll('"', '').trim());
}

/** The rows that hold anything, from the line with the index `first`. */
export function parseRows(lines: readonly string[], first: number, delimiter: string): Row[] {
  const { data, errors } = Papa.parse<string[]>(lines.slice(first).join('\n'), { delimiter, newline: '\n' });
  const rows: Row[] = [];
  let line = first + 1;
  data.forEach((cells, index) => {
    if (errors[0]?.row === index) {
      throw new InputError('bad-quotes', `line ${line}: a quotation mark is not closed`, { place: `line ${line}` });
    }
    const trimmed = cells.map((cell) => unguardCell(cell.replace(SPACED_QUOTES, '$1').trim()));
    if (trimmed.some(Boolean)) rows.push({ line, cells: trimmed });
    line += cells.join('').split('\n').length;
  });
  return rows;
}

/** Cells by the names of their columns. */
export function namedCells(columns: readonly string[], { cells }: Row): Record<string, string> {
  return Object.fromEntries(columns.map((name, at) => [name, cells[at] ?? '']));
}
