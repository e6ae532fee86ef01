import { atPlace, InputError } from '../../rules/errors.ts';
import type { TileSet } from '../../rules/tile-set.ts';
import type { Card } from './card.ts';
import { CARD_COLUMNS, cardOfCells, cellsOfCard } from './card-cells.ts';
import { formatRows, namedCells, parseRows } from './delimited.ts';

/** A title and a few remarks may stand above the names of the columns. */
const HEADER_WITHIN = 20;
const HEADER = /(?:^|[,;\t|])\s*"?question"?\s*(?:[,;\t|]|$)/i;
const OTHER_COLUMN = new RegExp(`(?:^|[,;\\t|])\\s*"?(?:answers|${CARD_COLUMNS.join('|')})"?\\s*(?:[,;\\t|]|$)`, 'i');

/** The mark at the start tells Excel that this is UTF-8. */
export function formatCsv(cards: readonly Card[], answersTo: (card: Card) => string): string {
  const rows = cards.map((card) => [card.question, answersTo(card), ...cellsOfCard(card)]);
  return `\ufeff${formatRows([['question', 'answers', ...CARD_COLUMNS], ...rows], ',', '\r\n')}`;
}

const headerOf = (lines: readonly string[]): number =>
  lines.slice(0, HEADER_WITHIN).findIndex((line) => HEADER.test(line) && OTHER_COLUMN.test(line));

export const looksLikeCsv = (lines: readonly string[]): boolean => headerOf(lines) >= 0;

export function parseCsv(lines: readonly string[], tileSet: TileSet, now: number): Card[] {
  const first = headerOf(lines);
  const [header, ...rows] = parseRows(
    lines.with(first, lines[first].replace(/^\s*#/, '')),
    first,
    delimiterOf(lines[first]),
  );
  const columns = header.cells.map((name) => name.toLowerCase());
  return rows
    .filter(({ cells }) => cells.join() !== header.cells.join())
    .map((row) =>
      atPlace(`line ${row.line}`, () => {
        if (row.cells.slice(columns.length).some(Boolean)) {
          throw new InputError('too-many-cells', `the row has more cells than the ${columns.length} that have names`);
        }
        return cardOfCells(namedCells(columns, row), tileSet, now);
      }),
    );
}

function delimiterOf(header: string): string {
  const count = (delimiter: string): number => header.split(delimiter).length;
  return [',', ';', '\t', '|'].sort((a, b) => count(b) - count(a))[0];
}
