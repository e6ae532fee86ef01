/** Anki's text form: lines of `#key:value`, and then a note on each line. */
import { atPlace } from '../../rules/errors.ts';
import type { TileSet } from '../../rules/tile-set.ts';
import { TILE_SET_NAMES } from '../../rules/tile-sets.ts';
import { questionOf } from './anki-sides.ts';
import type { Card, Kind } from './card.ts';
import { CARD_COLUMNS, cardOfCells, cellsOfCard } from './card-cells.ts';
import { formatRows, namedCells, parseRows } from './delimited.ts';

const SEPARATORS = new Map(
  Object.entries({ comma: ',', semicolon: ';', tab: '\t', space: ' ', pipe: '|', colon: ':' }),
);
const HEADER = /^"?#(separator|html|tags|columns|notetype|deck|(?:notetype|deck|tags|guid) column):(.*)$/i;
const HEADERS_WITHIN = 30;

/** Anki tells notes apart by their fronts, so the front shows the kind of card. */
const FRONTS: Record<Kind, (question: string) => string> = {
  anagram: (question) => question,
  hook: (question) => `_${question}_`,
  judge: (question) => `${question}?`,
};

/** Anki takes the first three columns. The rest hold the schedule, so that the file itself comes back whole. */
export function formatAnki(cards: readonly Card[], answersTo: (card: Card) => string): string {
  const headers = ['separator:Tab', 'html:false', 'notetype:Basic', 'deck:Rackful', 'tags column:3'];
  headers.push(`columns:${['Front', 'Back', 'Tags', ...CARD_COLUMNS].join('\t')}`);
  const rows = cards.map((card) => [
    FRONTS[card.kind](card.question),
    answersTo(card),
    `rackful::${card.language.replace(/\s/g, '_')}::${card.kind}`,
    ...cellsOfCard(card),
  ]);
  return headers.map((header) => `#${header}\n`).join('') + (rows.length > 0 ? formatRows(rows, '\t', '\n') : '');
}

function headersOf(lines: readonly string[]): Map<string, string> {
  const matches = lines.slice(0, HEADERS_WITHIN).map((line) => HEADER.exec(line.trimStart()));
  return new Map(matches.flatMap((match) => (match ? [[match[1].toLowerCase(), match[2]]] : [])));
}

export const looksLikeAnki = (lines: readonly string[]): boolean => headersOf(lines).size > 0;

export function parseAnki(lines: readonly string[], tileSet: TileSet, now: number): Card[] {
  const headers = headersOf(lines);
  const first = lines.slice(0, HEADERS_WITHIN).findLastIndex((line) => HEADER.test(line.trimStart())) + 1;
  const named = headers.get('separator') ?? '';
  const declared = SEPARATORS.get(/\p{L}+/u.exec(named)?.[0].toLowerCase() ?? '') ?? named[0];
  // A spreadsheet saves the file with its own separator, and leaves the header as it was.
  const sample = lines.slice(first).find((line) => line.trim() && !line.startsWith('#')) ?? '';
  const separator = [declared, '\t', ';', ',', '|'].find((known) => known && sample.includes(known)) ?? '\t';
  const columns = (headers.get('columns') ?? '').split(/[\t,;|]/).map((name) => name.replace(/\W/g, '').toLowerCase());
  const [tags, ...special] = ['tags', 'guid', 'notetype', 'deck'].map(
    (name) => Number.parseInt(headers.get(`${name} column`) ?? '') - 1,
  );
  const [front, back] = [/^(?:front|question)$/, /^(?:back|answers?)$/].map((name) =>
    columns.findIndex((column) => name.test(column)),
  );
  return parseRows(lines, first, separator).map((row) =>
    atPlace(`line ${row.line}`, () => {
      const fields = row.cells.filter((_, at) => at !== tags && !special.includes(at));
      const [first = '', second = ''] = front < 0 ? fields : [row.cells[front], row.cells[back]];
      const text = questionOf(first, second);
      const kind = /^_.*_$/.test(text) ? 'hook' : text.endsWith('?') ? 'judge' : 'anagram';
      const tagged = /rackful::(\S+)::/i.exec(row.cells[tags] ?? '')?.[1].toLowerCase();
      const language = TILE_SET_NAMES.find((name) => name === tagged);
      const question = text.replace(/^_(.*)_$/, '$1').replace(/\?$/, '');
      return cardOfCells({ kind, language, ...namedCells(columns, row), question }, tileSet, now);
    }),
  );
}
