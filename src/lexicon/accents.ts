import type { TileSet } from '../rules/tile-set.ts';

const LIGATURES: Readonly<Record<string, string>> = { Æ: 'AE', Œ: 'OE', Ø: 'O', ẞ: 'SS' };
/** Those of the Western European languages, from which English borrows words with their accents. */
const ACCENTED = /[À-ÏÑ-ÖØ-ÝŒŠŽŸĀĒĪŌŪẞ]/giu;

/**
 * Gives a borrowed word such as café in plain letters, as English word games spell it. A set with accented tiles of its
 * own gets nothing, because there an accent makes another letter; nor does a word with no plain letter at all.
 */
export function withoutAccents({ tiles }: TileSet, word: string): string | undefined {
  if (!/[a-z]/i.test(word) || !tiles.every(({ label }) => /^[A-Z?]+$/.test(label))) return undefined;
  const plain = (letter: string): string => LIGATURES[letter] ?? letter.normalize('NFD').replace(/\p{M}/gu, '');
  return word.normalize('NFC').replace(ACCENTED, (letter) => plain(letter.toUpperCase()));
}
