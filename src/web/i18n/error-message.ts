import i18next from 'i18next';
import { InputError } from '../../rules/errors.ts';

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
