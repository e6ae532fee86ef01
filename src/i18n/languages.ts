/** The languages of the interface: the page, reviews and push messages. A word list may be in any other. */
export const LANGUAGES = ['en', 'es', 'fr', 'de'] as const;

export type Language = (typeof LANGUAGES)[number];

/** Each language in its own words, so that a reader who is lost in another can find it. */
export const LANGUAGE_NAMES: Readonly<Record<Language, string>> = {
  en: 'English',
  es: 'Español',
  fr: 'Français',
  de: 'Deutsch',
};

/** The first of a browser's languages that the app speaks, or English. */
export function preferredLanguage(tags: readonly string[]): Language {
  return tags.flatMap((tag) => LANGUAGES.filter((language) => language === tag.split('-')[0]))[0] ?? 'en';
}
