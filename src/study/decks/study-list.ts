/** A list of words to study, pasted or saved from Zyzzyva. Unlike a lexicon it keeps its order, and may hold alphagrams. */
import { splitLines } from '../../formats/text/lines.ts';
import type { Rejection } from '../../formats/word-list/report.ts';
import { parseWordList } from '../../formats/word-list/word-list.ts';
import { contentOf } from '../../formats/word-list/lines.ts';
import { formatTiles, rackReadings, spellWord } from '../../rules/tile-text.ts';
import type { Tile } from '../../rules/tiles.ts';
import type { WordIndex } from '../search/word-index.ts';
import { answers, type Deck, type DeckOptions, readDeck } from './deck.ts';

export interface StudyList {
  /** In tile notation, each once. */
  readonly words: string[];
  /** Those of them that make no word of the lexicon, in any order of their letters. */
  readonly unknown: string[];
  /** How many entries the tiles cannot spell, and the first of them. */
  readonly rejected: number;
  readonly rejections: readonly Rejection[];
}

/** Zyzzyva can save a list as `Q:` lines, each with its `A:` lines. */
const QUESTION = /^Q: +(\S+)\s*$/;

/**
 * What is to be studied of a deck, of Zyzzyva's questions, or of rows that each hold anagrams, each on the line that
 * it came from. Nothing for any other list.
 */
function questionsOf(lines: readonly string[], deck: Deck | undefined): string[] | undefined {
  if (deck) {
    const questions = lines.map((): string[] => []);
    for (const { line, cells } of deck.rows) questions[line - 1].push(cells.question ?? '');
    return questions.map((words) => words.join(','));
  }
  if (lines.some((line) => QUESTION.test(line))) return lines.map((line) => QUESTION.exec(line)?.[1] ?? '');
  const rows = lines.map((line) => contentOf(line).match(/[^\s,;|"]+/g) ?? []);
  const isAnagrams = ([first, ...others]: string[]): boolean => others.every((word) => answers(word, first));
  return rows.some((row) => row.length > 1) && rows.every(isAnagrams) ? rows.map((row) => row.join(',')) : undefined;
}

export function parseStudyList(text: string, index: WordIndex, options: DeckOptions = {}): StudyList {
  const { tileSet } = index.lexicon;
  const makesWord = (tiles: Tile[]): boolean => index.anagramsOf(tiles).length > 0;
  const known = new Map<string, boolean>();
  const take = (letters: Uint8Array, length: number): void => {
    const spelled = Array.from(letters.subarray(0, length));
    // In an alphagram, a C beside an H may be two tiles.
    const tiles = makesWord(spelled) ? spelled : rackReadings(tileSet, spellWord(tileSet, spelled)).find(makesWord);
    known.set(formatTiles(tileSet, tiles ?? spelled), tiles !== undefined);
  };
  const lines = splitLines(text);
  const deck = readDeck(lines, tileSet, options);
  const questions = deck || options.column === undefined ? questionsOf(lines, deck) : undefined;
  const column = questions ? 'all' : options.column;
  const { report } = parseWordList(questions?.join('\n') ?? text, '', tileSet, take, { column });
  const words = [...known.keys()];
  return {
    words,
    unknown: words.filter((word) => !known.get(word)),
    rejected: report.rejected,
    rejections: report.rejections,
  };
}
