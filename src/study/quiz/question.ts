import { alphagramOf } from '../../lexicon/anagrams.ts';
import { type Edge, edgeFrom, endsWord, MAX_WORD_LENGTH, NO_EDGE, targetOf } from '../../lexicon/graph.ts';
import { hooksOf } from '../../lexicon/hooks.ts';
import { hasWord, type Lexicon } from '../../lexicon/lexicon.ts';
import { InputError } from '../../rules/errors.ts';
import type { TileSet } from '../../rules/tile-set.ts';
import { spellWord } from '../../rules/tile-text.ts';
import type { Tile } from '../../rules/tiles.ts';
import { type Prompt, tilesOfPrompt } from '../cards/card.ts';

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

/** The words that use exactly these letters, in alphabet order. */
export function anagramsOf({ graph }: Lexicon, tiles: readonly Tile[]): Tile[][] {
  const words: Tile[][] = [];
  const word: Tile[] = [];
  const walk = (state: number, left: readonly Tile[]): void => {
    left.forEach((letter, at) => {
      const edge: Edge = letter === left[at - 1] ? NO_EDGE : edgeFrom(graph, state, letter);
      if (edge === NO_EDGE) return;
      word.push(letter);
      if (left.length > 1) walk(targetOf(edge), left.toSpliced(at, 1));
      else if (endsWord(edge)) words.push([...word]);
      word.pop();
    });
  };
  if (tiles.length <= MAX_WORD_LENGTH) walk(graph.root, alphagramOf(tiles));
  return words;
}

/** Nothing if the list has no answer: its tiles cannot spell the prompt, or it lacks the words. */
export function poseQuestion(lexicon: Lexicon, { kind, question }: Prompt): Question | undefined {
  const { tileSet } = lexicon;
  let tiles: Tile[];
  try {
    tiles = tilesOfPrompt(tileSet, { kind, question });
  } catch (error) {
    if (error instanceof InputError) return undefined;
    throw error;
  }
  const words = kind === 'anagram' ? anagramsOf(lexicon, tiles) : hasWord(lexicon, tiles) ? [tiles] : [];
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
