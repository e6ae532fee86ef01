import Papa from 'papaparse';
import { isCapitals } from '../../formats/word-list/cells.ts';
import { InputError } from '../../rules/errors.ts';
import { CARD_COLUMNS, cellsOfCard, guardCell, unguardCell } from './card-cells.ts';
import type { Card } from '../cards/card.ts';

export interface Row {
  readonly line: number;
  readonly cells: readonly string[];
}

/** Quotation marks after a space, as a person types them, are plain characters to the parser. */
const SPACED_QUOTES = /^\s+"(.*)"\s*$/s;

export function formatRows(rows: readonly (readonly string[])[], delimiter: string, newline: string): string {
  const guarded = rows.map((row) => row.map(guardCell));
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

/** A title and a few remarks may stand above the names of the columns. */
const HEADING_WITHIN = 20;

/** Our own names, and those of Anki's fields in each interface language. */
export const QUESTION_NAME = /^(?:questions?|front|alphagram|rack|anverso|pregunta|recto|vorderseite|frage)$/;
export const ANSWER_NAME = /^(?:answers?|back|solutions?|reverso|respuestas?|verso|réponses?|rückseite|antworte?n?)$/;

/** The mark at the start tells Excel that this is UTF-8. */
export function formatCsv(cards: readonly Card[], answersTo: (card: Card) => string): string {
  const rows = cards.map((card) => [card.question, answersTo(card), ...cellsOfCard(card)]);
  return `\ufeff${formatRows([['question', 'answers', ...CARD_COLUMNS], ...rows], ',', '\r\n')}`;
}

function namesCards(names: readonly string[]): boolean {
  // Beside a column of words, `front` and `back` are hooks.
  if (names.includes('word') && !names.includes('question')) return false;
  const isOther = (name: string): boolean => ANSWER_NAME.test(name) || CARD_COLUMNS.includes(name);
  return names.some((name) => QUESTION_NAME.test(name)) && names.some(isOther);
}

/** A lone `Front` is a heading if it stands over capitals, and otherwise a word. */
const headsOneColumn = (line: string, next: string): boolean =>
  QUESTION_NAME.test(line.trim().toLowerCase()) && !isCapitals(line) && isCapitals(next);

/** The row that names a deck's columns, in lower case, if one comes soon after the line with the index `first`. */
export function findHeading(
  lines: readonly string[],
  first: number,
): { index: number; delimiter: string; names: string[] } | undefined {
  let isUnderWords = false;
  for (const [at, line] of lines.slice(first, first + HEADING_WITHIN).entries()) {
    const delimiter = commonestDelimiter([line]);
    const names = cellsOfLine(line.replace(/^\s*#/, '').toLowerCase(), delimiter);
    if (at === 0 && headsOneColumn(line, lines[first + 1] ?? '')) return { index: first, delimiter, names };
    // Under a row of plain words, `front,back` is two more of them.
    if (namesCards(names) && (!isUnderWords || names.includes('question')))
      return { index: first + at, delimiter, names };
    isUnderWords ||= names.length > 1 && names.every((name) => /^\p{L}+$/u.test(name)) && !line.startsWith('#');
  }
  return undefined;
}
