import type { Move } from '../../rules/move.ts';
import { markAnswer, type Marking, type Question } from '../../study/puzzles/check.ts';
import { dailyPuzzle, makePuzzle } from '../../study/puzzles/generator.ts';
import type { Puzzle, PuzzleKind } from '../../study/puzzles/puzzle.ts';
import { openEngine } from '../worker/engines.ts';

export const service = {
  async make(list: string, kind: PuzzleKind, seed: number, rating: number): Promise<Puzzle> {
    return makePuzzle(await openEngine(list), kind, seed, rating);
  },

  async daily(list: string, day: string): Promise<Puzzle> {
    return dailyPuzzle(await openEngine(list), day);
  },

  async mark(list: string, question: Question, move: Move): Promise<Marking> {
    return markAnswer(await openEngine(list, question.position.board.tileSet), question, move);
  },
};
