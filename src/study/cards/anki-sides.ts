/** Which of a note's two sides asks the question. A deck may have been made with its answers first. */
import { InputError, quote } from '../../rules/errors.ts';

const HOOKS = /^_.*_$/;
const VERDICT = /^(?:yes|no)$/i;

/** The runs of text on a side, less its HTML. */
function wordsOn(side: string): string[] {
  const text = side.replace(/<\/?(?:br|div|p|li)\b[^<>]*>|&nbsp;/gi, ' ').replace(/<[^<>]*>/g, '');
  return text.split(/\s+/).filter(Boolean);
}

const lettersOf = (text: string): string[] => text.normalize().toUpperCase().match(/\p{L}/gu) ?? [];
const alphagramOf = (text: string): string => lettersOf(text).sort().join('');

/** Whether `answers` can only be the back of `question`. */
function isAnswered(question: string, answers: readonly string[]): boolean {
  if (HOOKS.test(question)) return true;
  if (question.endsWith('?')) return VERDICT.test(answers[0] ?? '');
  const letters = alphagramOf(question);
  return letters !== '' && answers.length > 1 && answers.some((word) => alphagramOf(word) === letters);
}

/** The question as one run of text. Its letters may be spaced out, but several words are never taken for one. */
export function questionOf(front: string, back: string): string {
  const [first, second] = [wordsOn(front), wordsOn(back)];
  const asked = first.join('');
  if (HOOKS.test(asked)) return asked;
  if (isAnswered(second.join(''), first)) return second.join('');
  if (first.length > 1 && first.some((word) => lettersOf(word).length > 2)) {
    const text = first.join(' ');
    const message = `${quote(text)} is several words, not a question: put the letters in the first column`;
    throw new InputError('not-a-question', message, { text: text.slice(0, 60) });
  }
  return asked;
}
