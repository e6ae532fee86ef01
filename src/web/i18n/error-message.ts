import i18next from 'i18next';
import type { TranslatedErrorCode } from '../../rules/error-codes.ts';
import { InputError } from '../../rules/errors.ts';
import type { Language } from '../../i18n/languages.ts';
import type de from './locales/errors.de.json';
import type es from './locales/errors.es.json';
import type fr from './locales/errors.fr.json';

type Complete<Texts extends Record<Exclude<Language, 'en'>, Record<TranslatedErrorCode, string>>> = Texts;

/** Does not compile if a language lacks a text for a code. English needs none: an error carries its own message. */
export type ErrorTexts = Complete<{ es: typeof es; fr: typeof fr; de: typeof de }>;

/** A place such as `list.txt: line 3`, with the words that the readers use for places translated. */
function translatePlace(place: string): string {
  return place.replace(/(?<=^|: )(line|row|rack|turn|event) (?=\d)/g, (text, word: string) =>
    i18next.exists(`errors:place.${word}`) ? `${i18next.t(`errors:place.${word}`)} ` : text,
  );
}

/** A failure as a sentence in the user's language. An input error with no translation keeps its English message. */
export function errorMessage(error: unknown): string {
  if (!(error instanceof InputError)) return i18next.t('app:unexpected');
  const { code, details, message } = error;
  const { place, count } = details;
  const options = { replace: details, count: typeof count === 'number' ? count : undefined };
  const text = i18next.exists(`errors:${code}`, options) ? i18next.t(`errors:${code}`, options) : undefined;
  // A placeholder that is left over means that this error lacks a detail that its code usually has.
  if (text === undefined || /\{\{\w+/.test(text)) {
    const sentence = place === undefined ? message.charAt(0).toUpperCase() + message.slice(1) : message;
    return /[.!?]$/.test(sentence) ? sentence : `${sentence}.`;
  }
  return place === undefined ? text : `${translatePlace(String(place))}: ${text}`;
}
