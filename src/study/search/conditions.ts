/** A search as a person writes it. The same words serve on the command line and in a page's address. */
import { InputError, quote } from '../../rules/errors.ts';

/** What each condition takes. They are in the order of their cost, which is the order that a word is tested in. */
export const CONDITIONS = {
  length: 'range',
  pattern: 'letters',
  anagram: 'letters',
  subanagram: 'letters',
  includes: 'letters',
  'includes-any': 'letters',
  vowels: 'range',
  consonants: 'range',
  points: 'range',
  lexicon: 'list',
  'front-hooks': 'letters',
  'back-hooks': 'letters',
  hooks: 'range',
  anagrams: 'range',
  probability: 'range',
  playability: 'range',
  stem: 'range',
  definition: 'text',
} as const;

export type ConditionType = keyof typeof CONDITIONS;
export const CONDITION_TYPES = Object.keys(CONDITIONS) as ConditionType[];

export const SORTS = ['probability', 'playability', 'alpha', 'points', 'stem'] as const;
export type Sort = (typeof SORTS)[number];

export interface Condition {
  readonly type: ConditionType;
  /** A range is `7`, `7-8`, `7-` or `-8`. */
  readonly value: string;
  readonly not?: boolean;
}

/** A word must meet every condition. */
export interface Search {
  readonly conditions: readonly Condition[];
  readonly sort: Sort;
}

const NOT = 'not-';

export const nameOfCondition = ({ type, not }: Condition): string => (not ? NOT + type : type);

/** The condition with a name such as `length` or `not-includes`, if there is one. */
export function namedCondition(name: string, value: string): Condition | undefined {
  const type = CONDITION_TYPES.find((known) => name === known || name === NOT + known);
  return type && { type, value, not: name !== type };
}

export const formatCondition = (condition: Condition): string => `${nameOfCondition(condition)}:${condition.value}`;

/** Reads `length:7` or `not-includes:S`. */
export function parseCondition(text: string): Condition {
  const [, name = '', value = ''] = /^([^:=]*)[:=](.*)$/s.exec(text) ?? [];
  const condition = namedCondition(name.trim().toLowerCase(), value.trim());
  if (condition?.value) return condition;
  const names = CONDITION_TYPES.join(', ');
  const message = `${quote(text)} is not a condition: write NAME:VALUE or not-NAME:VALUE, where NAME is one of ${names}`;
  throw new InputError('bad-condition', message, { text });
}

export function parseRange(text: string): { min: number; max: number } {
  const [, from, dash, to] = /^(\d*)(-|–|\.\.|\+$)?(\d*)$/.exec(text.trim().replace(/\s*([-–])\s*/, '$1')) ?? [];
  const min = Number(from);
  const max = dash ? Number(to || Infinity) : min;
  if ((from || to) && min <= max) return { min, max };
  const message = `${quote(text)} is not a number or a range: write it like 7, 7-8, 7- or -8, the smaller number first`;
  throw new InputError('bad-range', message, { text });
}

export function usesPlayability({ conditions, sort }: Search): boolean {
  return sort === 'playability' || conditions.some(({ type }) => type === 'playability');
}
