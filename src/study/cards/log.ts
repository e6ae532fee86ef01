/**
 * The stored form of study history. A page lists states that cards have been in. Nothing in a page is ever taken back,
 * and pages may be read in any order and more than once, so two tabs, processes or devices can simply pool theirs.
 */
import { type Card, type Grade, GRADES, type Kind, KINDS, type Stage, STAGES } from './card.ts';

export const LOG_VERSION = 1;

type Row = [
  language: string,
  kind: Kind,
  question: string,
  stage: Stage,
  note: string,
  grade: Grade | '',
  game: string,
  removed: 0 | 1,
  changed: number,
  due: number,
  reviewed: number,
  stability: number,
  difficulty: number,
  step: number,
  reviews: number,
  lapses: number,
  words: number,
];

export type LogPage = readonly Row[];

const TEXTS = 7;
const COLUMNS = 17;

export function formatLogPage(cards: readonly Card[]): LogPage {
  return cards.map((card) => [
    card.language,
    card.kind,
    card.question,
    card.stage,
    card.note,
    card.grade ?? '',
    card.game ?? '',
    card.removed ? 1 : 0,
    card.changed,
    card.due,
    card.reviewed,
    card.stability,
    card.difficulty,
    card.step,
    card.reviews,
    card.lapses,
    card.words,
  ]);
}

export function parseLogPage(page: LogPage): Card[] {
  return page.map((row) => ({
    language: row[0],
    kind: row[1],
    question: row[2],
    stage: row[3],
    note: row[4],
    grade: row[5] || undefined,
    game: row[6] || undefined,
    removed: row[7] === 1,
    changed: row[8],
    due: row[9],
    reviewed: row[10],
    stability: row[11],
    difficulty: row[12],
    step: row[13],
    reviews: row[14],
    lapses: row[15],
    words: row[16],
  }));
}

function isRow(row: unknown): boolean {
  if (!Array.isArray(row) || row.length !== COLUMNS) return false;
  if (!row.every((cell, column) => (column < TEXTS ? typeof cell === 'string' : Number.isFinite(cell)))) return false;
  const [, kind, , stage, , grade] = row as Row;
  return KINDS.includes(kind) && STAGES.includes(stage) && (grade === '' || GRADES.includes(grade));
}

export function isLogPage(value: unknown): value is LogPage {
  return Array.isArray(value) && value.every(isRow);
}
