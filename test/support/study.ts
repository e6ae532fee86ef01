import { readFileSync } from 'node:fs';
import initSqlJs from 'sql.js';
import { createLexicon } from '../../src/lexicon/lexicon.ts';
import { InputError } from '../../src/rules/errors.ts';
import { getTileSet } from '../../src/rules/tile-sets.ts';
import { CardBox } from '../../src/study/cards/card-box.ts';
import { ListQuestionSource } from '../../src/study/quiz/question-source.ts';
import { WordSearch } from '../../src/study/search/word-search.ts';

export const WORDS = `AA AT TA QI ZA AXE ATE EAT TEA ETA CAT ACT BAT TAB CATS ACTS CAST SCAT QAT QUA QUIZ AREA EERIE
  RETAINS NASTIER RETINAS TRAINED DETRAIN`.split(/\s+/);

export const NOW = Date.UTC(2030, 0, 15, 12);

export const lexiconOf = (words = WORDS, tiles = 'english', name = 'small') =>
  createLexicon(name, getTileSet(tiles), words);

export const readData = (path) => readFileSync(`dist/data/${path}`);

/** Its tables of playability are kept in `tables`, and none ships. */
export function searchOf(lexicon = lexiconOf(), sources = {}, tables = new Map()) {
  return new WordSearch(lexicon, {
    define: async () => [],
    readData: () => Promise.reject(new InputError('cannot-read', 'no data')),
    tables: { read: (key) => tables.get(key), write: (key, bytes) => void tables.set(key, bytes) },
    ...sources,
  });
}

/** `history` gathers what the box stores. */
export function sessionOf(lexicon = lexiconOf(), history = []) {
  const box = new CardBox((cards) => void history.push(...cards));
  box.load(history);
  return {
    box,
    history,
    questionSource: new ListQuestionSource(searchOf(lexicon)),
    list: lexicon.name,
    tileSet: lexicon.tileSet,
  };
}

/** A database file made by running some SQL. */
export async function sqliteFile(sql, rows = []) {
  const database = new (await initSqlJs()).Database();
  database.run(sql);
  for (const row of rows) database.run(`INSERT INTO questions VALUES (${row.map(() => '?').join()})`, row);
  return database.export();
}

/** Rows of question, correct, incorrect, streak, last_correct, difficulty, cardbox and next_scheduled. */
export const cardboxFile = (rows) =>
  sqliteFile(
    `CREATE TABLE questions (question text, correct int, incorrect int, streak int, last_correct int, difficulty int,
      cardbox int, next_scheduled int)`,
    rows,
  );
