/** Anki's text form: lines of `#key:value`, and then a note on each line. */
import type { Card, Kind } from '../cards/card.ts';
import { CARD_COLUMNS, cellsOfCard } from './card-cells.ts';
import { formatRows } from '../../formats/csv.ts';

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

export interface AnkiHeaders {
  /** The index of the first line after them. */
  readonly end: number;
  readonly separator?: string;
  /** The columns' names, in lower case. */
  readonly names: readonly string[];
  /** The columns, from 0, that are no fields of the note, and the one of them that holds its tags. */
  readonly special: readonly number[];
  readonly tags: number;
}

/** Nothing if the file has none. */
export function ankiHeaders(lines: readonly string[]): AnkiHeaders | undefined {
  const matches = lines.slice(0, HEADERS_WITHIN).map((line) => HEADER.exec(line.trimStart()));
  const headers = new Map(matches.flatMap((match) => (match ? [[match[1].toLowerCase(), match[2]]] : [])));
  if (headers.size === 0) return undefined;
  const named = headers.get('separator') ?? '';
  const special = ['tags', 'guid', 'notetype', 'deck'].map(
    (name) => Number.parseInt(headers.get(`${name} column`) ?? '') - 1,
  );
  const names = headers.get('columns')?.split(/[\t,;|]/) ?? [];
  return {
    end: matches.findLastIndex(Boolean) + 1,
    separator: SEPARATORS.get(/\p{L}+/u.exec(named)?.[0].toLowerCase() ?? '') ?? named[0],
    names: names.map((name) => name.replace(/[^\p{L}\d]/gu, '').toLowerCase()),
    special,
    tags: special[0],
  };
}
