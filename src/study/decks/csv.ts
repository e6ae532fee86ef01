import { cellsOfLine, commonestDelimiter, formatRows } from '../../formats/csv.ts';
import { isCapitals } from '../../formats/word-list/cells.ts';
import { CARD_COLUMNS, cellsOfCard } from './card-cells.ts';
import type { Card } from '../cards/card.ts';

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
