/** A list of words to study, pasted or saved from Zyzzyva. Unlike a lexicon it keeps its order, and may hold alphagrams. */
import { splitLines } from '../../formats/text.ts';
import { parseWordList, type Rejection } from '../../formats/word-list.ts';
import { contentOf } from '../../formats/word-list-lines.ts';
import { formatTiles, parseRack, spellWord } from '../../rules/tile-text.ts';
import type { Tile } from '../../rules/tiles.ts';
import type { WordIndex } from '../search/word-index.ts';

export interface StudyList {
  /** In tile notation, each once. */
  readonly words: string[];
  /** Those of them that make no word of the lexicon, in any order of their letters. */
  readonly unknown: string[];
  /** How many entries the tiles cannot spell, and the first of them. */
  readonly rejected: number;
  readonly rejections: readonly Rejection[];
}

/**
 * Zyzzyva writes a word in capitals, with marks for its inner hooks and its lexicons. Its rank and its front hooks, in
 * lower case, may come before it.
 */
const ZYZZYVA_ROW = /^(?:A: +)?(?:[\d\p{Ll}#+$^]+\s+){0,3}[-·]?(\p{Lu}{2,})[-·]?[#+$^*%]*(?:\s+(.*))?$/u;
const QUESTION = /^Q: +(\S+)$/;

/** Leaves only the words of a list that Zyzzyva saved, each on its own line. Any other list is left as it is. */
function withoutZyzzyvaColumns(written: string[]): string[] {
  const lines = written.map(contentOf);
  if (lines.some((line) => QUESTION.test(line))) return lines.map((line) => QUESTION.exec(line)?.[1] ?? '');
  const rows = lines.map((line) => ZYZZYVA_ROW.exec(line));
  if (rows.filter(Boolean).length * 2 <= lines.filter(Boolean).length) return written;
  return rows.map((row, at) => {
    if (!row) return lines[at];
    const [, word, rest = ''] = row;
    return /^[\p{Lu}\s#+$^*%]+$/u.test(rest) ? [word, ...(rest.match(/\p{Lu}{2,}/gu) ?? [])].join(',') : word;
  });
}

export function parseStudyList(text: string, index: WordIndex): StudyList {
  const { tileSet } = index.lexicon;
  const makesWord = (tiles: Tile[]): boolean => index.anagramsOf(tiles).length > 0;
  const known = new Map<string, boolean>();
  const lines = withoutZyzzyvaColumns(splitLines(text));
  const { report } = parseWordList(lines.join('\n'), '', tileSet, (letters, length) => {
    const spelled = Array.from(letters.subarray(0, length));
    // In an alphagram, a C beside an H may be two tiles.
    const tiles = makesWord(spelled) ? spelled : [parseRack(tileSet, spellWord(tileSet, spelled))].find(makesWord);
    known.set(formatTiles(tileSet, tiles ?? spelled), tiles !== undefined);
  });
  const words = [...known.keys()];
  return {
    words,
    unknown: words.filter((word) => !known.get(word)),
    rejected: report.rejected,
    rejections: report.rejections,
  };
}
