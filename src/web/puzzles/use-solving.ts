import { useState } from 'react';
import type { Board } from '../../rules/board.ts';
import { applyPlay, type Move } from '../../rules/move.ts';
import type { Marking, Question } from '../../study/puzzles/check.ts';
import { type HintStep, stepsFor } from '../../study/puzzles/hints.ts';
import { creditFor } from '../../study/puzzles/rating.ts';
import { puzzler } from './puzzler.ts';
import type { Task } from './tasks.ts';

interface Progress {
  /** An endgame moves on after each right answer. */
  readonly question: Question;
  /** The defence that led to it, and the board that it was made on. */
  readonly reply?: { readonly move: Move; readonly before: Board };
  /** How many steps of this question's hint have been shown. */
  readonly step: number;
  /** Over the whole puzzle. */
  readonly hints: number;
  readonly misses: number;
  /** The last move tried, and what came of it. */
  readonly tried?: { readonly move: Move; readonly marking: Marking };
  readonly outcome?: 'solved' | 'shown';
}

export interface Solving extends Progress {
  readonly hint?: HintStep;
  readonly marking: boolean;
  readonly error?: unknown;
  readonly submit: (move: Move) => void;
  readonly nextHint: () => void;
  readonly giveUp: () => void;
}

export const boardAfter = (board: Board, move: Move): Board => (move.kind === 'play' ? applyPlay(board, move) : board);

/** One attempt at a puzzle. A miss or a hint is stored at once as a failure, so that leaving does not undo it. */
export function useSolving({ puzzle, list, record }: Task): Solving {
  const [progress, setProgress] = useState<Progress>({ question: puzzle, step: 0, hints: 0, misses: 0 });
  const [waiting, setWaiting] = useState<{ error?: unknown }>();
  const { question, step, hints, misses, outcome } = progress;
  const steps = stepsFor(question.answer);
  const marking = waiting !== undefined && waiting.error === undefined;
  const advance = (change: Partial<Progress>): void => {
    const next = { ...progress, ...change };
    setProgress(next);
    if (next.outcome === 'solved') void record(creditFor(next.hints, next.misses));
    else if (next.outcome || next.hints + next.misses > 0) void record(0);
  };
  const take = (move: Move, result: Marking): void => {
    const tried = { move, marking: result };
    setWaiting(undefined);
    if (result.outcome === 'solved') advance({ tried, outcome: 'solved' });
    else if (result.outcome !== 'on-course') advance({ tried, misses: misses + 1 });
    else {
      const reply = { move: result.reply, before: boardAfter(question.position.board, move) };
      advance({
        tried,
        reply,
        step: 0,
        question: result.next,
      });
    }
  };
  const giveUp = (): void => {
    if (!marking && !outcome) advance({ outcome: 'shown', tried: undefined });
  };
  return {
    ...progress,
    hint: outcome === 'shown' ? 'move' : outcome ? undefined : steps[step - 1],
    marking,
    error: waiting?.error,
    submit(move) {
      if (marking || outcome) return;
      setWaiting({});
      puzzler.mark(list, question, move).then(
        (result) => take(move, result),
        (error: unknown) => setWaiting({ error }),
      );
    },
    nextHint() {
      if (steps[step] === 'move') giveUp();
      else if (!marking && !outcome) advance({ step: step + 1, hints: hints + 1, tried: undefined });
    },
    giveUp,
  };
}
