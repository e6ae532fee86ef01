import { InputError } from '../../rules/errors.ts';
import { mark, NO, readAnagrams, readHooks, YES } from '../../study/quiz/question.ts';
import { addGuesses, foundAll, type Round } from '../../study/quiz/round.ts';
import type { Keyboard } from '../keyboard.ts';
import { notice } from '../output.ts';

function readGuesses({ tileSet, questions, place }: Round, line: string): string[] {
  const question = questions[place];
  if (question.kind === 'anagram') return readAnagrams(tileSet, question, line);
  if (question.kind === 'hook') return readHooks(tileSet, question, line);
  const verdict = [YES, NO].find((known) => known.startsWith(line.toLowerCase()));
  if (!verdict) throw new InputError('bad-verdict', 'answer y or n');
  return [verdict];
}

function promptOf(round: Round, deadline: number | undefined): string {
  const { kind, answers } = round.questions[round.place];
  const clock = deadline && `${Math.max(0, Math.ceil((deadline - Date.now()) / 1000))}s`;
  const found = answers.filter((answer) => round.guesses.includes(answer)).length;
  const parts = [clock, { anagram: `${found}/${answers.length}`, hook: 'front-back', judge: 'y/n' }[kind]];
  return `  ${parts.filter(Boolean).join(' ')}> `;
}

/** Reads lines until the question in view is answered or given up. Nothing means that the user has stopped. */
export async function collectAnswer(
  keyboard: Keyboard,
  asked: Round,
  keep: (round: Round) => Round,
): Promise<{ round: Round; timedOut: boolean } | undefined> {
  const question = asked.questions[asked.place];
  const deadline = asked.seconds > 0 ? Date.now() + asked.seconds * 1000 : undefined;
  for (let round = asked; ;) {
    const line = await keyboard.ask(() => promptOf(round, deadline), deadline);
    if (line === null) return undefined;
    if (!line?.trim()) return { round, timedOut: line === undefined };
    try {
      const guesses = readGuesses(round, line.trim());
      round = addGuesses(round, guesses);
      if (question.kind !== 'anagram' || foundAll(round)) return { round, timedOut: false };
      keep(round);
      for (const phony of mark(question, guesses).wrong) notice(`  ${phony} is not a word`);
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      notice(`  ${error.message}`);
    }
  }
}
