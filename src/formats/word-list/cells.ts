/** What a cell of a word list looks like, whatever the tile set. */

/** Players mark a word's list or edition after it. An asterisk is no such mark: it means a phony. */
const MARKS = /^·|·?[#+!$^%&~†‡°]{1,4}$|·$/g;
/** Zyzzyva's marks for a word that is still one without its first or last letter. Elsewhere they make an affix. */
const INNER_HOOKS = /^-|-$/g;
const WORD = /^[-·[]?\p{L}[\p{L}\p{M}·'’[\]-]{1,250}[#+!$^%&~†‡°*]{0,4}$/u;
/** Zyzzyva's part of speech, as in `[n -S]`, or one of its links, as in `<aah=v>`. */
const ZYZZYVA_MARK = /\[[a-z]{1,12}(?: [^\]]{0,200})?\]|[<{]\p{L}{1,30}=[a-z]{1,12}[>}]/u;

export function withoutMarks(cell: string, innerHooks = false): string {
  const text = cell.replace(MARKS, '');
  return innerHooks ? text.replace(INNER_HOOKS, '') : text;
}

export const isWordLike = (cell: string): boolean => WORD.test(cell);
export const isCapitals = (cell: string): boolean =>
  /^[A-Z]+$/.test(cell) || (/\p{Lu}/u.test(cell) && !/[^\P{Ll}ß]/u.test(cell));
export const isNumber = (cell: string): boolean => /^\d+$/.test(cell) || (/\d/.test(cell) && !/\p{L}/u.test(cell));
export const isPhrase = (cell: string): boolean => /\s/.test(cell);
export const hasZyzzyvaMark = (text: string): boolean => ZYZZYVA_MARK.test(text);

export function caseOf(cell: string): 'capitals' | 'initial' | 'lower' {
  if (isCapitals(cell)) return 'capitals';
  return /^\p{Lu}/u.test(cell) ? 'initial' : 'lower';
}

/** Hooks are written as lower-case letters in alphabet order, each once. Alphabets differ on where the others go. */
export function isHooks(cell: string): boolean {
  if (!/^[\p{Ll}#+!$^%&~·[\]]{1,120}$/u.test(cell)) return false;
  const letters = cell.replace(/\[.*?\]/g, '').match(/[a-z]/g) ?? [];
  return letters.every((letter, at) => at === 0 || letters[at - 1] < letter);
}

/** Whether the text after a word is its definition, whatever the rest of the file is like. */
export function isPlainDefinition(word: string, rest: string): boolean {
  return hasZyzzyvaMark(rest) || (isCapitals(word) && /^\P{L}*\p{Ll}/u.test(rest));
}

/** How a spreadsheet names its row of sums. */
export const isTotalsLabel = (cell: string): boolean =>
  /^(?:(?:sub)?totals?|totaal|sum|summe|suma|gesamt|razem|average):?$/i.test(cell);
