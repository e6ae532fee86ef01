/** What the two sides of a flash card ask. A deck may have been made with its answers first. */
import { InputError, quote } from '../../rules/errors.ts';
import type { TileSet } from '../../rules/tile-set.ts';
import type { Kind } from './card.ts';

const HOOKS = /^_[^_]+_$/;
const VERDICT = /^(?:yes|no|y|n|true|false|valid|invalid|phoney|phony|sí|oui|non|ja|nein)[.,!]?$/i;
const BLANKS = /[?_]/g;

interface Sides {
  readonly front: string;
  readonly back: string;
  /** From 1, or 0 if there is no back. */
  readonly backColumn: number;
}

/** The runs of text on a side, less its HTML. */
function wordsOn(side: string): string[] {
  const text = side.replace(/<\/?(?:br|div|p|li)\b[^<>]*>|&nbsp;/gi, ' ').replace(/<[^<>]*>/g, '');
  return text.match(/[^\s,;]+/g) ?? [];
}

const lettersOf = (text: string): string[] => text.normalize().toUpperCase().match(/\p{L}/gu) ?? [];

function isAnagram(word: string, rack: string): boolean {
  const left = lettersOf(word);
  const letters = lettersOf(rack);
  if (letters.length < 2 || left.length !== letters.length + (rack.match(BLANKS)?.length ?? 0)) return false;
  return letters.every((letter) => left.includes(letter) && left.splice(left.indexOf(letter), 1));
}

/** Whether `back` reads as the answer to `front`. */
export function answers(back: string, front: string): boolean {
  const [question, words] = [wordsOn(front).join(''), wordsOn(back)];
  if (!/^[\p{L}\p{M}[\]·?_]{2,200}$/u.test(question)) return false;
  if (HOOKS.test(question) || (question.endsWith('?') && VERDICT.test(words[0] ?? ''))) return true;
  return words.length > 0 && isAnagram(words[0], question);
}

/** Whether the side that comes first can only be the answer. Of two anagrams, either may be the question. */
function isReversed(front: string, back: string): boolean {
  const first = wordsOn(front);
  return !HOOKS.test(first.join('')) && answers(front, back) && (first.length > 1 || /[?_]/.test(back));
}

function blankError(text: string, answerColumn: number): InputError {
  const words = answerColumn > 0 ? `give --column ${answerColumn} to study the words that answer it` : 'list its words';
  const judge = /^[^?_]+\?$/.test(text) ? ', or give --kind judge if it asks whether this is a word' : '';
  const message = `${quote(text)} has a blank, and a card cannot: take the line out, or ${words}${judge}`;
  return new InputError('blank-in-card', message, { text: text.slice(0, 60) });
}

/**
 * `_AT_` asks for hooks, and `ZO?` for a judgement if it is known to or its back gives one. A question's letters may be
 * spaced out. Several words are never taken for one: in a column that the user chose, each is a question.
 */
export function promptsOfSides(
  sides: Sides,
  { tiles }: TileSet,
  { isJudged, isChosen }: { isJudged: boolean; isChosen: boolean },
): { kind?: Kind; question: string }[] {
  const reversed = !isChosen && isReversed(sides.front, sides.back);
  const [words, answer] = (reversed ? [sides.back, sides.front] : [sides.front, sides.back]).map(wordsOn);
  const isTile = (word: string): boolean =>
    lettersOf(word).length < 2 || /^\[.*\]$/.test(word) || tiles.some(({ label }) => label === word.toUpperCase());
  const text = words.join('');
  if (HOOKS.test(text)) return [{ kind: 'hook', question: text.slice(1, -1) }];
  const questions = words.length < 2 || words.every(isTile) ? [text] : words;
  if (questions.length > 1 && !isChosen) {
    const shown = words.join(' ');
    const message = `${quote(shown)} is several words, not a question: give --column to say where the letters or words are`;
    throw new InputError('not-a-question', message, { text: shown.slice(0, 60) });
  }
  return questions.map((question) => {
    const asks = /^[^?_]+\?$/.test(question) && (isJudged || VERDICT.test(answer[0] ?? ''));
    if (asks) return { kind: 'judge', question: question.slice(0, -1) };
    if (/[?_]/.test(question)) throw blankError(question, reversed ? sides.backColumn - 1 : sides.backColumn);
    return { question };
  });
}
