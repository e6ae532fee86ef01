/** A deck is a table with a card on each row: CSV, or Anki's text form. This finds the question in each row. */
import { atPlace, InputError, quote } from '../../rules/errors.ts';
import type { TileSet } from '../../rules/tile-set.ts';
import { TILE_SET_NAMES } from '../../rules/tile-sets.ts';
import { ankiHeaders } from './anki.ts';
import type { Kind } from './card.ts';
import type { Cells } from './card-cells.ts';
import { answers, promptsOfSides } from './card-sides.ts';
import { ANSWER_NAME, findHeading, QUESTION_NAME } from './csv.ts';
import { commonestDelimiter, namedCells, parseRows, type Row } from './delimited.ts';

export interface DeckOptions {
  /** Where the questions are: a number from 1, or a heading. */
  readonly column?: string;
  readonly kind?: Kind;
}

export interface Deck {
  /** `words` is a table with no heading. */
  readonly format: 'csv' | 'anki' | 'words';
  readonly rows: readonly { readonly line: number; readonly cells: Cells }[];
}

const SAMPLE_ROWS = 200;
/** Anki names a note with about ten characters, any of which may be `#`. */
const GUID = /^(?=.*[^A-Za-z'-].*[A-Za-z])(?=.*[A-Z])(?=.*[a-z])[!-~]{8,13}$/;

const inMost = <T>(items: readonly T[], test: (item: T) => boolean): boolean =>
  items.filter(test).length * 2 > items.length;

/** The column of questions in rows with no names: the one that the next answers, or else the one after the GUIDs. */
function evidentColumn(rows: readonly (readonly string[])[], columns: readonly number[]): number | undefined {
  const answered = columns.find((column, at) =>
    inMost(rows, (cells) => answers(cells[columns[at + 1]] ?? '', cells[column] ?? '')),
  );
  if (answered !== undefined || !inMost(rows, (cells) => GUID.test(cells[columns[0]] ?? ''))) return answered;
  // A note's type and its deck may come first, and are the same on every row.
  return columns
    .slice(1)
    .find((column) => rows.length === 1 || rows.some((cells) => cells[column] !== rows[0][column]));
}

/** With no heading, only GUIDs or fronts such as `_AT_` and `ZO?` tell a deck from a list of words. */
function isBareDeck(rows: readonly (readonly string[])[]): boolean {
  if (inMost(rows, ([first]) => GUID.test(first))) return true;
  return rows.some(([front]) => /[?_]/.test(front)) && inMost(rows, ([front, back = '']) => answers(back, front));
}

function chosenColumn(column: string, names: readonly string[], width: number): number {
  const place = /^\d+$/.test(column) ? Number(column) - 1 : names.indexOf(column.trim().toLowerCase());
  if (place >= 0 && place < width) return place;
  const message = `there is no column ${quote(column)}: give ${names.length > 0 ? 'a heading or ' : ''}a number up to ${width}`;
  throw new InputError('unknown-column', message, { column });
}

/** Nothing if the lines are no deck, but perhaps a list of words. */
export function readDeck(lines: readonly string[], tileSet: TileSet, options: DeckOptions = {}): Deck | undefined {
  if (options.column?.toLowerCase() === 'all') return undefined;
  const anki = ankiHeaders(lines);
  const heading = findHeading(lines, anki?.end ?? 0);
  const first = heading ? heading.index + 1 : (anki?.end ?? 0);
  const names = heading?.names ?? anki?.names ?? [];
  const start = lines.slice(first, first + SAMPLE_ROWS).filter((line) => line.trim() && !line.startsWith('#'));
  const delimiter = heading?.delimiter ?? commonestDelimiter(start, anki?.separator);
  const format = anki ? 'anki' : heading ? 'csv' : 'words';

  const sample = start.map((line) => line.split(delimiter).map((cell) => cell.trim().replace(/^"|"$/g, '')));
  const width = Math.max(names.length, ...sample.map((cells) => cells.length));
  const fields = Array.from({ length: width }, (_, column) => column).filter(
    (column) => !anki?.special.includes(column),
  );
  const named = names.findIndex((name) => QUESTION_NAME.test(name));
  const usual = named >= 0 ? named : evidentColumn(sample, fields);
  if (format === 'words' && (usual === undefined || !isBareDeck(sample))) return undefined;
  const front = options.column === undefined ? (usual ?? fields[0] ?? 0) : chosenColumn(options.column, names, width);
  const namedBack = names.findIndex((name, column) => column !== front && ANSWER_NAME.test(name));
  const back = namedBack >= 0 ? namedBack : (fields.find((column) => column > front && !names[column]) ?? -1);

  // A question never begins with #, but a cell before it may.
  const isComment = ({ cells }: Row): boolean =>
    cells[0].startsWith('#') && (front === 0 || !cells[front] || cells.length < (sample[0]?.length ?? 0));
  const isHeading = ({ cells }: Row): boolean =>
    cells.slice(0, 2).every((cell, column) => cell.toLowerCase() === names[column]);
  const rows = parseRows(lines, first, delimiter).filter((row) => !isComment(row) && !isHeading(row));
  const cellsOf = (row: Row): Cells[] => {
    if (format === 'csv' && row.cells.slice(names.length).some(Boolean)) {
      throw new InputError('too-many-cells', `the row has more cells than the ${names.length} that have names`);
    }
    const [, tagged, taggedKind] = /rackful::(\S+)::(\w+)/i.exec(row.cells[anki?.tags ?? -1] ?? '') ?? [];
    const language = TILE_SET_NAMES.find((name) => name === tagged?.toLowerCase());
    const cells: Cells = { language, ...namedCells(names, row) };
    const sides = { front: row.cells[front] ?? '', back: row.cells[back] ?? '', backColumn: back + 1 };
    const isJudged = (cells.kind || taggedKind || options.kind)?.toLowerCase() === 'judge';
    const prompts = promptsOfSides(sides, tileSet, { isJudged, isChosen: options.column !== undefined });
    return prompts.map(({ kind, question }) => ({ ...cells, kind: cells.kind || kind, question }));
  };
  return {
    format,
    rows: rows.flatMap((row) =>
      atPlace(`line ${row.line}`, () => cellsOf(row)).map((cells) => ({ line: row.line, cells })),
    ),
  };
}
