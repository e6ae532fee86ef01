/** Cards to files and back. */
import type { ReadData } from '../../engine/models.ts';
import { decodeText } from '../../formats/text/decode.ts';
import { splitLines } from '../../formats/text/lines.ts';
import { hasWord } from '../../lexicon/lexicon.ts';
import { atPlace, InputError } from '../../rules/errors.ts';
import { parseWord, rackReadings } from '../../rules/tile-text.ts';
import { promptsOf } from '../quiz/quiz.ts';
import { ListQuestionSource } from '../quiz/question-source.ts';
import { poseQuestion, spellAnswers } from '../quiz/question.ts';
import type { WordIndex } from '../search/word-index.ts';
import type { WordSearch } from '../search/word-search.ts';
import { formatAnki } from './anki.ts';
import { type Card, cardLanguage, newCard, promptFor } from '../cards/card.ts';
import { cardOfCells, type Cells } from './card-cells.ts';
import { kindOfCardbox, looksLikeSqlite, parseCardbox } from './zyzzyva.ts';
import { formatCsv } from './csv.ts';
import { type DeckOptions, readDeck } from './deck.ts';
import { parseStudyList, type StudyList } from './study-list.ts';

export type ExportFormat = 'csv' | 'anki';

export interface CardFile {
  readonly format: ExportFormat | 'cardbox' | 'words';
  readonly cards: Card[];
  /** What could not be used of a list of words. */
  readonly leftOut?: Omit<StudyList, 'words'>;
}

/** What a file may leave in doubt. */
export interface ImportOptions extends DeckOptions {
  readonly encoding?: string;
}

export interface ImportContext extends ImportOptions {
  readonly search: WordSearch;
  readonly fileName: string;
  readonly now: number;
  readonly readData: ReadData;
}

/** CSV holds every card. Anki's form needs answers, so it holds those in use that the list can answer. */
export function formatCards(
  all: readonly Card[],
  format: ExportFormat,
  index: WordIndex,
): { text: string; count: number } {
  const { tileSet } = index.lexicon;
  const language = cardLanguage(tileSet);
  const answers = new Map<Card, string>();
  for (const card of all) {
    const question = card.language === language ? poseQuestion(index, card) : undefined;
    if (question) answers.set(card, spellAnswers(tileSet, question, question.answers).join(' ') || '(none)');
  }
  const cards = format === 'csv' ? all : all.filter((card) => !card.removed && answers.has(card));
  const write = format === 'csv' ? formatCsv : formatAnki;
  return { text: write(cards, (card) => answers.get(card) ?? ''), count: cards.length };
}

/** Tells the format by the content. It reads the whole file or throws, and changes nothing. */
export async function parseCards(bytes: Uint8Array, context: ImportContext): Promise<CardFile> {
  const file = await parseAnyFormat(bytes, context);
  if (file.cards.length === 0)
    throw new InputError('no-cards', 'the file holds no cards, and no word of the list in use');
  const { lexicon, index } = context.search;
  const language = cardLanguage(lexicon.tileSet);
  const counted = (card: Card): Card =>
    card.kind === 'anagram' && card.reviewed > 0 && card.words === 0 && card.language === language
      ? { ...card, words: poseQuestion(index, card)?.answers.length ?? 0 }
      : card;
  return { ...file, cards: file.cards.map(counted) };
}

/** Our exports bracket a tile of several letters. In other decks a bare CH is whatever makes a word. */
function cardOfRow(cells: Cells, index: WordIndex, now: number): Card {
  const { lexicon } = index;
  const { tileSet } = lexicon;
  const card = cardOfCells(cells, tileSet, now);
  if (cells.stage || card.kind !== 'anagram' || card.language !== cardLanguage(tileSet)) return card;
  const { question = '' } = cells;
  const word = parseWord(tileSet, question);
  const tiles = hasWord(lexicon, word)
    ? word
    : rackReadings(tileSet, question).findLast((rack) => index.anagramsOf(rack).length > 0);
  return tiles ? { ...card, ...promptFor('anagram', tileSet, tiles) } : card;
}

async function parseAnyFormat(bytes: Uint8Array, context: ImportContext): Promise<CardFile> {
  const { search, fileName, now, readData } = context;
  const { tileSet } = search.lexicon;
  if (looksLikeSqlite(bytes)) {
    const kind = context.kind ?? kindOfCardbox(fileName);
    return { format: 'cardbox', cards: await parseCardbox(bytes, { kind, tileSet, now, readData }) };
  }
  const text = decodeText(bytes, context.encoding, tileSet);
  const kind = context.kind ?? 'anagram';
  const deck = readDeck(splitLines(text), tileSet, context);
  // A table of bare questions is a list of words, if it has no heading or is wanted for another kind of card.
  const isList = deck?.format === 'words' || kind !== 'anagram';
  if (deck && (!isList || deck.rows.some(({ cells }) => cells.kind || cells.reviewed))) {
    // The words of one cell may be anagrams, and so one card.
    const cards = deck.rows.map(({ line, cells }) => {
      const card = atPlace(`line ${line}`, () => cardOfRow(cells, search.index, now));
      return [`${line} ${card.question}`, card] as const;
    });
    return { format: deck.format, cards: [...new Map(cards).values()] };
  }

  const { words, ...leftOut } = parseStudyList(text, search.index, context);
  // Such as a table of cards that has lost its row of names: its other cells would come in as words.
  if (leftOut.rejected > words.length) {
    const { line = 1 } = leftOut.rejections[0];
    const message = `most of this is not words (see line ${line}): name the column of questions 'question', or give --column`;
    throw new InputError('not-cards', message, { line });
  }
  const cards: Card[] = [];
  for await (const prompt of promptsOf(new ListQuestionSource(search), { source: { words }, kind })) {
    cards.push(newCard(cardLanguage(tileSet), prompt, now, fileName.replace(/(?<=.)\.[^.]*$/, '')));
  }
  return { format: 'words', cards, leftOut: kind === 'judge' ? { ...leftOut, unknown: [] } : leftOut };
}
