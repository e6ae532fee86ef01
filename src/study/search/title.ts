/** A search in plain words, such as "Words of 7 letters, except those with S", to title a quiz with. */
import { atPlace } from '../../rules/errors.ts';
import { type Condition, CONDITIONS, type ConditionType, parseRange, type Search } from './conditions.ts';

export type TitlePhrase = ConditionType | 'words' | 'except' | 'between' | 'atLeast' | 'atMost' | 'blanks' | 'more';

/** Gives a phrase in some language. `count` decides between its singular and its plural. */
export type Phrasebook = (phrase: TitlePhrase, values: { value?: string; to?: string; count?: number }) => string;

function rangeIn(say: Phrasebook, text: string): { value: string; count: number } {
  const { min, max } = parseRange(text);
  if (min === max) return { value: String(min), count: min };
  if (max === Infinity) return { value: say('atLeast', { value: String(min) }), count: min };
  if (min === 0) return { value: say('atMost', { value: String(max) }), count: max };
  return { value: say('between', { value: String(min), to: String(max) }), count: max };
}

function lettersIn(say: Phrasebook, text: string): string {
  const count = text.match(/[?.]/g)?.length ?? 0;
  const letters = text.replace(/[?.*[\]]/g, '').trim();
  return [letters, count > 0 && say('blanks', { count }), text.includes('*') && say('more', {})]
    .filter(Boolean)
    .join(' + ');
}

function clauseOf(say: Phrasebook, { type, value }: Condition): string {
  if (CONDITIONS[type] === 'range')
    return say(
      type,
      atPlace(type, () => rangeIn(say, value)),
    );
  if (CONDITIONS[type] !== 'letters') return say(type, { value });
  const text = value.toUpperCase();
  return say(type, {
    value: type === 'pattern' ? text.replace(/[?.]/g, '_').replaceAll('*', '…') : lettersIn(say, text),
  });
}

export function titleOfSearch({ conditions }: Pick<Search, 'conditions'>, say: Phrasebook): string {
  const clauses = (not: boolean): string[] =>
    conditions.filter((condition) => Boolean(condition.not) === not).map((condition) => clauseOf(say, condition));
  const words = say('words', { value: clauses(false).join(', ') }).trim();
  return [words, ...clauses(true).map((value) => say('except', { value }))].join(', ');
}
