import { createInstance } from 'i18next';
import type { Language } from './languages.ts';

interface Texts {
  readonly [key: string]: string | Texts;
}

/** The dotted path of each text. */
export type KeyOf<T> = { [K in keyof T & string]: T[K] extends string ? K : `${K}.${KeyOf<T[K]>}` }[keyof T & string];

export type Values = Readonly<Record<string, string | number>>;

/**
 * Translates with i18next outside the page's components, where each call may want another language. A key that is
 * unknown, or that some language lacks, is a type error. Nothing is escaped: that is for whoever writes HTML.
 */
export function createTranslator<T extends Texts>(
  texts: { readonly en: T } & Readonly<Record<Language, NoInfer<T>>>,
): (language: Language, key: KeyOf<T>, values?: Values) => string {
  const i18n = createInstance();
  void i18n.init({
    resources: Object.fromEntries(Object.entries(texts).map(([language, translation]) => [language, { translation }])),
    fallbackLng: 'en',
    initAsync: false,
    interpolation: { escapeValue: false },
  });
  return (lng, key, replace = {}) => i18n.t(key as string, { lng, replace });
}
