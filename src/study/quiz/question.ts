import { hasWord, hooksOf } from '../../lexicon/lexicon.ts';
import { InputError } from '../../rules/errors.ts';
import type { TileSet } from '../../rules/tile-set.ts';
import { spellWord } from '../../rules/tile-text.ts';
import type { Tile } from '../../rules/tiles.ts';
import { type Prompt, tilesOfPrompt } from '../cards/card.ts';
import type { WordIndex } from '../search/word-index.ts';

export const YES = 'yes';
export const NO = 'no';

/** A prompt with its answers in one word list. */
export interface Question extends Prompt {
  readonly tiles: readonly Tile[];
  /** Words for an anagram; `S-` and `-S` for front and back hooks; `YES` or `NO` for a judgement. */
  readonly answers: readonly string[];
  /** The real words that the question is about. */
  readonly words: readonly (readonly Tile[])[];
}

export const frontHook = (tileSet: TileSet, letter: Tile): string => `${spellWord(tileSet, [letter])}-`;
export const backHook = (tileSet: TileSet, letter: Tile): string => `-${spellWord(tileSet, [letter])}`;

/** Nothing if the list has no answer: its tiles cannot spell the prompt, or it lacks the words. */
export function poseQuestion(index: WordIndex, { kind, question }: Prompt): Question | undefined {
  const { lexicon } = index;
  const { tileSet } = lexicon;
  let tiles: Tile[];
  try {
    tiles = tilesOfPrompt(tileSet, { kind, question });
  } catch (error) {
    if (error instanceof InputError) return undefined;
    throw error;
  }
  const words = kind === 'anagram' ? index.anagramsOf(tiles) : hasWord(lexicon, tiles) ? [tiles] : [];
  const posed = (answers: string[]): Question => ({ kind, question, tiles, words, answers });
  if (kind === 'judge') return posed([words.length > 0 ? YES : NO]);
  if (words.length === 0) return undefined;
  if (kind === 'anagram') return posed(words.map((word) => spellWord(tileSet, word)));
  const { front, back } = hooksOf(lexicon, tiles);
  return posed([...front.map((tile) => frontHook(tileSet, tile)), ...back.map((tile) => backHook(tileSet, tile))]);
}

/** The answers as they are read out: each hook as the word that it makes. */
export function spellAnswers(tileSet: TileSet, { kind, tiles }: Question, answers: readonly string[]): string[] {
  return answers.map((answer) => (kind === 'hook' ? answer.replace('-', () => spellWord(tileSet, tiles)) : answer));
}
