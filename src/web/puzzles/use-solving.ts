import { useState } from 'react';
import { useLocation } from 'react-router';
import { boardAfter, type Move } from '../../rules/move.ts';
import type { Marking } from '../../study/puzzles/check.ts';
import { type HintStep, stepsFor } from '../../study/puzzles/puzzle.ts';
import type { Progress, Task } from './collections.ts';
import { puzzleService, saveTask } from './tasks.ts';

export interface Solving extends Progress {
  readonly hint?: HintStep;
  readonly marking: boolean;
  readonly error?: unknown;
  readonly submit: (move: Move) => void;
  readonly nextHint: () => void;
  readonly giveUp: () => void;
}

/** One attempt at a puzzle. Each miss and hint is stored at once, so that leaving does not undo it. */
export function useSolving(task: Task): Solving {
  const visit = useLocation().key;
  const [progress, setProgress] = useState(task.progress);
  const [waiting, setWaiting] = useState<{ error?: unknown }>();
  const { question, step, hints, misses, outcome } = progress;
  const steps = stepsFor(question.answer);
  const marking = waiting !== undefined && waiting.error === undefined;
  const advance = (change: Partial<Progress>): void => {
    const next = { ...progress, ...change };
    setProgress(next);
    void saveTask({ ...task, progress: next, visit });
  };
  const record = (move: Move, result: Marking): void => {
    const tried = { move, marking: result };
    setWaiting(undefined);
    if (result.outcome === 'solved') advance({ tried, outcome: 'solved' });
    else if (result.outcome !== 'on-course') advance({ tried, misses: misses + 1 });
    else {
      const reply = { move: result.reply, before: boardAfter(question.position.board, move) };
      advance({ tried, reply, step: 0, question: result.next });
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
      puzzleService.mark(task.list, question, move).then(
        (result) => record(move, result),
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
