/**
 * A deck is a table with a flash card on each row: CSV, or Anki's text form. This finds the question in each row,
 * which may have its answer first.
 */
import { cellsOfLine, commonestDelimiter, namedCells, parseRows, type Row } from '../../formats/csv.ts';
import { atPlace, InputError, quote } from '../../rules/errors.ts';
import type { TileSet } from '../../rules/tile-set.ts';
import { TILE_SET_NAMES } from '../../rules/tile-sets.ts';
import { ankiHeaders } from './anki.ts';
import type { Cells } from './card-cells.ts';
import type { Kind } from '../cards/card.ts';
import { ANSWER_NAME, findHeading, QUESTION_NAME } from './csv.ts';

const HOOKS = /^_[^_]+_$/;
const VERDICT = /^(?:yes|no|y|n|true|false|valid|invalid|phoney|phony|sí|oui|non|ja|nein)[.,!]?$/i;
const BLANKS = /[?_]/g;

interface Sides {
  readonly front: string;
  readonly back: string;
  /** From 1, or 0 if there is no back. */
  readonly backColumn: number;
}

/** The runs of text on a side, less its HTML. */
function wordsOn(side: string): string[] {
  const text = side.replace(/<\/?(?:br|div|p|li)\b[^<>]*>|&nbsp;/gi, ' ').replace(/<[^<>]*>/g, '');
  return text.match(/[^\s,;]+/g) ?? [];
}

const lettersOf = (text: string): string[] => text.normalize().toUpperCase().match(/\p{L}/gu) ?? [];

function isAnagram(word: string, rack: string): boolean {
  const left = lettersOf(word);
  const letters = lettersOf(rack);
  if (letters.length < 2 || left.length !== letters.length + (rack.match(BLANKS)?.length ?? 0)) return false;
  return letters.every((letter) => left.includes(letter) && left.splice(left.indexOf(letter), 1));
}

/** Whether `back` reads as the answer to `front`. */
export function answers(back: string, front: string): boolean {
  const [question, words] = [wordsOn(front).join(''), wordsOn(back)];
  if (!/^[\p{L}\p{M}[\]·?_]{2,200}$/u.test(question)) return false;
  if (HOOKS.test(question) || (question.endsWith('?') && VERDICT.test(words[0] ?? ''))) return true;
  return words.length > 0 && isAnagram(words[0], question);
}

/** Whether the side that comes first can only be the answer. Of two anagrams, either may be the question. */
function isReversed(front: string, back: string): boolean {
  const first = wordsOn(front);
  return !HOOKS.test(first.join('')) && answers(front, back) && (first.length > 1 || /[?_]/.test(back));
}

function blankError(text: string, answerColumn: number): InputError {
  const words = answerColumn > 0 ? `give --column ${answerColumn} to study the words that answer it` : 'list its words';
  const judge = /^[^?_]+\?$/.test(text) ? ', or give --kind judge if it asks whether this is a word' : '';
  const message = `${quote(text)} has a blank, and a card cannot: take the line out, or ${words}${judge}`;
  return new InputError('blank-in-card', message, { text: text.slice(0, 60) });
}

/**
 * `_AT_` asks for hooks, and `ZO?` for a judgement if it is known to or its back gives one. A question's letters may be
 * spaced out. Several words are never taken for one: in a column that the user chose, each is a question.
 */
export function promptsOfSides(
  sides: Sides,
  { tiles }: TileSet,
  { isJudged, isChosen }: { isJudged: boolean; isChosen: boolean },
): { kind?: Kind; question: string }[] {
  const reversed = !isChosen && isReversed(sides.front, sides.back);
  const [words, answer] = (reversed ? [sides.back, sides.front] : [sides.front, sides.back]).map(wordsOn);
  const isTile = (word: string): boolean =>
    lettersOf(word).length < 2 || /^\[.*\]$/.test(word) || tiles.some(({ label }) => label === word.toUpperCase());
  const text = words.join('');
  if (HOOKS.test(text)) return [{ kind: 'hook', question: text.slice(1, -1) }];
  const questions = words.length < 2 || words.every(isTile) ? [text] : words;
  if (questions.length > 1 && !isChosen) {
    const shown = words.join(' ');
    const message = `${quote(shown)} is several words, not a question: give --column to say where the letters or words are`;
    throw new InputError('not-a-question', message, { text: shown.slice(0, 60) });
  }
  return questions.map((question) => {
    const asks = /^[^?_]+\?$/.test(question) && (isJudged || VERDICT.test(answer[0] ?? ''));
    if (asks) return { kind: 'judge', question: question.slice(0, -1) };
    if (/[?_]/.test(question)) throw blankError(question, reversed ? sides.backColumn - 1 : sides.backColumn);
    return { question };
  });
}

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

  const sample = start.map((line) => cellsOfLine(line, delimiter));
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
