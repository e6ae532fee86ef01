/** A card as cells under named columns. CSV and Anki's text form share them. */
import { MAX_WORD_LENGTH } from '../../lexicon/graph.ts';
import { MIN_WORD_LENGTH } from '../../lexicon/lexicon.ts';
import type { ErrorCode } from '../../rules/error-codes.ts';
import { InputError, printable, quote } from '../../rules/errors.ts';
import type { TileSet } from '../../rules/tile-set.ts';
import { getTileSet, TILE_SET_NAMES } from '../../rules/tile-sets.ts';
import { type Card, cardLanguage, DAY, KINDS, newCard, promptFor, STAGES, tilesOfPrompt } from '../cards/card.ts';

const MAX_STABILITY = 36_500;
const ISO_TIME = /^(\d{4})[-/](\d\d)[-/](\d\d)(?:[T ](\d\d?):(\d\d)(:\d\d(?:[.,]\d+)?)? ?(Z|UTC|[+-]\d\d:?\d\d)?)?$/i;

const timeCell = (time: number): string => (time === 0 ? '' : new Date(time).toISOString());

const WRITERS = {
  kind: (card) => card.kind,
  language: (card) => card.language,
  note: (card) => card.note,
  stage: (card) => card.stage,
  due: (card) => timeCell(card.due),
  reviewed: (card) => timeCell(card.reviewed),
  stability: (card) => String(card.stability),
  difficulty: (card) => String(card.difficulty),
  reviews: (card) => String(card.reviews),
  lapses: (card) => String(card.lapses),
  words: (card) => String(card.words),
  removed: (card) => (card.removed ? 'yes' : 'no'),
} satisfies Record<string, (card: Card) => string>;

export const CARD_COLUMNS = Object.keys(WRITERS);

export type Cells = Readonly<Partial<Record<keyof typeof WRITERS | 'question', string>>>;

export const cellsOfCard = (card: Card): string[] => Object.values(WRITERS).map((write) => write(card));

function badCell(column: string, text: string, expected: string, code: ErrorCode = 'bad-card'): InputError {
  return new InputError(code, `the ${column} ${quote(text)} should be ${expected}`, {
    column,
    text: text.slice(0, 60),
  });
}

function readChoice<T extends string>(cells: Cells, column: keyof Cells, choices: readonly T[]): T | undefined {
  const text = cells[column];
  if (!text) return undefined;
  const choice = choices.find((known) => known === text.toLowerCase());
  if (!choice) throw badCell(column, text, `one of ${choices.join(', ')}`);
  return choice;
}

/** A comma is a decimal mark, as in much of Europe. Thousands may be set apart by a space, or before another mark. */
function readNumber(cells: Cells, column: keyof Cells, most: number): number {
  const text = cells[column] ?? '';
  const digits = text.normalize('NFKC').replace(/(?<=\d)(?: (?=\d{3})|,(?=\d{3}\.)|\.(?=\d{3},))/g, '');
  const number = /^\+?[\d.,]*(?:e[+-]?\d+)?$/i.test(digits) ? Number(digits.replace(',', '.')) : Number.NaN;
  if (!(number <= most)) throw badCell(column, text, `a number from 0 to ${most}`);
  return number;
}

function readCount(cells: Cells, column: keyof Cells): number {
  const count = readNumber(cells, column, 1e6);
  if (!Number.isInteger(count)) throw badCell(column, cells[column] ?? '', 'a whole number');
  return count;
}

/** With no zone it is UTC, so that a file reads the same everywhere. A date such as 01/02/2030 is not guessed at. */
function readTime(cells: Cells, column: keyof Cells): number {
  const text = cells[column];
  if (!text) return 0;
  const [, year, month, day, hour = '0', minute = '00', second = '', zone = 'Z'] = ISO_TIME.exec(text) ?? [];
  const date = `${year}-${month}-${day}`;
  const clock = `${hour.padStart(2, '0')}:${minute}${second.replace(',', '.')}`;
  const time = Date.parse(`${date}T${clock}${/^[+-]/.test(zone) ? zone : 'Z'}`);
  if (time > 0 && new Date(date).getUTCDate() === Number(day)) return time;
  throw badCell(column, text, 'a time with its year first, such as 2030-01-31 or 2030-01-31T18:30Z', 'bad-card-time');
}

/** The question in the one spelling that cards use. A home-made set's, with that set not at hand, is taken as it is. */
function readQuestion(card: Pick<Card, 'language' | 'kind' | 'question'>, own: TileSet): string {
  const { language, kind, question } = card;
  const builtIn = TILE_SET_NAMES.includes(language) ? getTileSet(language) : undefined;
  const tileSet = language === cardLanguage(own) ? own : builtIn;
  if (!tileSet && /^[\p{L}\p{M}[\]·']{2,200}$/u.test(question)) return question;
  const tiles = tileSet && question.length <= 200 ? tilesOfPrompt(tileSet, card) : [];
  if (!tileSet || tiles.length < MIN_WORD_LENGTH || tiles.length > MAX_WORD_LENGTH) {
    throw badCell('question', question, `${MIN_WORD_LENGTH} to ${MAX_WORD_LENGTH} letters`);
  }
  return promptFor(kind, tileSet, tiles).question;
}

/** Only the question is needed: with no more, it is a new anagram card in the language of `tileSet`. */
export function cardOfCells(cells: Cells, tileSet: TileSet, now: number): Card {
  const kind = readChoice(cells, 'kind', KINDS) ?? 'anagram';
  const named = printable(cells.language || cardLanguage(tileSet)).slice(0, 100);
  const language =
    TILE_SET_NAMES.find((name) => name === named.normalize('NFKC').toLowerCase().replace(/\.$/, '')) ?? named;
  const question = readQuestion({ language, kind, question: cells.question ?? '' }, tileSet);
  const card = {
    ...newCard(language, { kind, question }, now, printable(cells.note ?? '')),
    due: readTime(cells, 'due'),
    removed: ['yes', 'true'].includes(readChoice(cells, 'removed', ['yes', 'no', 'true', 'false']) ?? ''),
  };
  const reviewed = readTime(cells, 'reviewed');
  const stage = readChoice(cells, 'stage', STAGES) ?? (reviewed ? 'review' : 'new');
  if (stage === 'new') {
    // Such as a spreadsheet's row of totals, or a card that has lost its dates.
    if (readCount(cells, 'reviews') > 0)
      throw badCell('reviews', cells.reviews ?? '', '0 for a card with no last answer');
    return card;
  }

  // An answer dated in the future would outrank every real one.
  if (reviewed === 0 || reviewed > now + DAY) throw badCell('reviewed', cells.reviewed ?? '', 'a time in the past');
  const stability = readNumber(cells, 'stability', MAX_STABILITY);
  const difficulty = readNumber(cells, 'difficulty', 10);
  if (stability < 0.001) throw badCell('stability', cells.stability ?? '', 'a number of days, at least 0.001');
  if (difficulty < 1) throw badCell('difficulty', cells.difficulty ?? '', 'a number from 1 to 10');
  return {
    ...card,
    stage,
    reviewed,
    stability,
    difficulty,
    due: card.due || Math.round(reviewed + stability * DAY),
    reviews: readCount(cells, 'reviews'),
    lapses: readCount(cells, 'lapses'),
    words: readCount(cells, 'words'),
  };
}
