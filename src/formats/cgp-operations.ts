/** The operations that end a CGP position, such as `lex NWL23;`. */
import { InputError, quote } from '../rules/errors.ts';
import type { GameRules, RuleSettings } from '../rules/game-rules.ts';
import { isClassic, unplayedVariant } from './named-settings.ts';

/** Each operation's arguments, by its code. */
export type Operations = Readonly<Record<string, string>>;

/**
 * The space before an operation that follows another with no semicolon. MAGPIE writes them so, with a dash before each
 * code. With no dash, only a code that changes the position is taken for one.
 */
const NEXT_OPERATION = / (?=-[a-z][a-z0-9]*(?:[ ;]|$)|(?:lex|ld|bdn|var|bb|etl|mcnz) )/g;

export function badCgp(reason: string): InputError {
  return new InputError('bad-cgp', reason, { reason });
}

/** Refuses those that ask for a game that we do not play. */
export function parseOperations(text: string): Record<string, string> {
  const operations = new Map<string, string>();
  for (const operation of text
    .replace(NEXT_OPERATION, ';')
    .split(';')
    .map((part) => part.trim())) {
    if (operation === '') continue;
    const match = /^-?([a-z][a-z0-9]*)(?: (.*))?$/.exec(operation);
    if (!match) throw badCgp(`${quote(operation)} is not an operation such as 'lex NWL23;'`);
    const [, code, value = ''] = match;
    if (code === 'var' && value !== '' && !isClassic(value)) throw unplayedVariant(value);
    if (code === 'l1' || code === 'l2') {
      throw badCgp(`${quote(operation)} gives one player a list of their own; name one for both with lex`);
    }
    operations.set(code, value);
  }
  return Object.fromEntries(operations);
}

/** No argument can pass for another operation, or start a line. */
export function formatOperations(operations: Operations): string[] {
  return Object.entries(operations).map(([code, value]) => {
    const text = `${code} ${value}`.replace(/[\s;\p{Cc}]+/gu, ' ').trim();
    return `${text.replace(NEXT_OPERATION, ' _')};`;
  });
}

const CHALLENGES: Readonly<Record<string, RuleSettings>> = {
  void: { challenge: 'void' },
  single: { challenge: 'single' },
  double: { challenge: 'double' },
  triple: { challenge: 'triple' },
  '5pt': { challenge: 'bonus', challengePoints: 5 },
  '10pt': { challenge: 'bonus', challengePoints: 10 },
};

/** The challenge rule that `cr` names. As in GCG, with no sign it is double. */
export function challengeRuleOf({ cr = '' }: Operations): RuleSettings {
  return Object.hasOwn(CHALLENGES, cr) ? CHALLENGES[cr] : CHALLENGES.double;
}

/** What a game adds to its positions: its list, and its challenge rule if CGP has a name for it. */
export function operationsOf(lexicon: string | undefined, rules?: GameRules): Operations {
  const cr = rules?.challenge === 'bonus' ? `${rules.challengePoints}pt` : (rules?.challenge ?? 'double');
  return { ...(lexicon && { lex: lexicon }), ...(cr !== 'double' && Object.hasOwn(CHALLENGES, cr) && { cr }) };
}
