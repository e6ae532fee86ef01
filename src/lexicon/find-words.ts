import { InputError, quote } from '../rules/errors.ts';
import { faceValue, type TileSet } from '../rules/tile-set.ts';
import { formatTile, rackReadings } from '../rules/tile-text.ts';
import { BLANK, blankAs, letterOf, type Tile } from '../rules/tiles.ts';
import { type Edge, endsWord, forEachEdge, MAX_WORD_LENGTH, targetOf } from './graph.ts';
import type { Lexicon } from './lexicon.ts';
import { advance, AT_START, isComplete, layOut, OPEN, parsePattern, type Pattern } from './pattern.ts';

export const WORD_SORTS = ['score', 'length', 'alpha'] as const;
export type WordSort = (typeof WORD_SORTS)[number];

/** As many as the largest built-in bag holds. */
const MAX_RACK_TILES = 200;
const MAX_RACK_TEXT = 2000;

export interface FindWordsOptions {
  /** Highest score first (the default), longest first, or alphabet order. Ties are in alphabet order. */
  readonly sort?: WordSort;
  /** The fewest tiles in a word, those of the pattern included. */
  readonly min?: number;
  readonly max?: number;
  /** Only words that use the whole rack. */
  readonly exact?: boolean;
  /**
   * The shape of the word: a letter is a tile on the board, `?` is one tile from the rack, and `*` is any number.
   * With an empty rack, any letters may fill the gaps.
   */
  readonly pattern?: string;
}

export interface FoundWord {
  /** In play notation: a blank is in lower case, and a tile of several letters is in brackets. */
  readonly word: string;
  /** The sum of the tiles' values. */
  readonly score: number;
}

export interface WordMatch {
  readonly tiles: readonly Tile[];
  readonly score: number;
}

/** Every word that the rack makes, once each. A blank is used only for a letter that the rack lacks. */
export function findWords(lexicon: Lexicon, rack: string, options: FindWordsOptions = {}): FoundWord[] {
  const format = wordFormatter(lexicon.tileSet);
  // A program's rack is in tile notation, where a bare Spanish CH is two tiles.
  const matches = matchRacks(lexicon, readRack(lexicon.tileSet, rack).slice(-1), options);
  return matches.map(({ tiles, score }) => ({ word: format(tiles), score }));
}

/** `findWords` for a rack that a person typed, with each word as tiles. A bare CH gives the words of both its readings. */
export function matchWords(lexicon: Lexicon, rack: string, options: FindWordsOptions = {}): WordMatch[] {
  return matchRacks(lexicon, readRack(lexicon.tileSet, rack), options);
}

function matchRacks(lexicon: Lexicon, readings: readonly Tile[][], options: FindWordsOptions): WordMatch[] {
  const { sort = 'score', min = 0, max = MAX_WORD_LENGTH, exact = false } = options;
  if (!WORD_SORTS.includes(sort)) {
    throw new InputError('bad-sort', `words can be sorted by ${WORD_SORTS.join(', ')}, not ${quote(sort)}`, { sort });
  }
  const patternText = options.pattern?.trim();
  if (readings[0].length === 0 && !patternText) return [];
  const pattern = parsePattern(lexicon.tileSet, patternText || '*');
  const onBoard = pattern.squares.filter((tile) => tile !== OPEN).length;
  const found = readings.map((tiles) => {
    const shortest = exact ? Math.max(min, tiles.length + onBoard) : min;
    return search(lexicon, tiles.length > 0 ? tiles : everyLetter(lexicon.tileSet), pattern, shortest, max);
  });
  return sortMatches(found.length === 1 ? found[0] : bestOfEachWord(found), sort);
}

/** In alphabet order. One reading of a rack may need a blank for a word where another does not. */
function bestOfEachWord(lists: readonly WordMatch[][]): WordMatch[] {
  const best = new Map<string, WordMatch>();
  for (const match of lists.flat()) {
    const key = String.fromCharCode(...match.tiles.map(letterOf));
    if (match.score > (best.get(key)?.score ?? -1)) best.set(key, match);
  }
  return [...best.keys()].sort().map((key) => best.get(key)!);
}

/** The matches of several searches as one list. */
export function mergeMatches<Match extends WordMatch>(lists: readonly Match[][], sort: WordSort = 'score'): Match[] {
  const alphabetically = ({ tiles: a }: Match, { tiles: b }: Match): number => {
    const at = a.findIndex((tile, index) => index >= b.length || letterOf(tile) !== letterOf(b[index]));
    return at < 0 || at >= b.length ? a.length - b.length : letterOf(a[at]) - letterOf(b[at]);
  };
  return sortMatches(lists.flat().sort(alphabetically), sort);
}

/** Sorts matches that are in alphabet order, as the walk leaves them. The sort is stable, so ties stay so. */
function sortMatches<Match extends WordMatch>(matches: Match[], sort: WordSort): Match[] {
  if (sort === 'score') matches.sort((a, b) => b.score - a.score);
  if (sort === 'length') matches.sort((a, b) => b.tiles.length - a.tiles.length);
  return matches;
}

/** `formatTiles` for very many words. */
export function wordFormatter(tileSet: TileSet): (tiles: readonly Tile[]) => string {
  const texts: string[] = [];
  return (tiles) => tiles.map((tile) => (texts[tile] ??= formatTile(tileSet, tile))).join('');
}

function readRack(tileSet: TileSet, text: string): Tile[][] {
  const readings = text.length > MAX_RACK_TEXT ? undefined : rackReadings(tileSet, text.trim());
  if (readings?.every((tiles) => tiles.length <= MAX_RACK_TILES)) return readings;
  const message = `the rack ${quote(text)} has more than the limit of ${MAX_RACK_TILES} tiles`;
  throw new InputError('too-many-letters', message, { limit: MAX_RACK_TILES });
}

function everyLetter({ tiles }: TileSet): Tile[] {
  return tiles.flatMap((_, tile) => (tile === BLANK ? [] : Array.from({ length: MAX_WORD_LENGTH }, () => tile)));
}

/**
 * A word that fits the pattern has all its tiles wherever they fall, so the walk may treat them as part of the rack. It
 * then reaches each word by one path only, however many blanks there are.
 */
function search(lexicon: Lexicon, rack: readonly Tile[], pattern: Pattern, min: number, max: number): WordMatch[] {
  const { graph, tileSet } = lexicon;
  const held = new Int32Array(tileSet.tiles.length);
  for (const tile of rack) held[tile]++;
  const left = held.slice();
  for (const tile of pattern.squares) if (tile !== OPEN) left[letterOf(tile)]++;

  const found: WordMatch[] = [];
  const letters = new Uint8Array(MAX_WORD_LENGTH);
  const underneath = new Uint8Array(MAX_WORD_LENGTH);
  const matches = new Uint32Array(MAX_WORD_LENGTH + 1).fill(AT_START);
  let length = 0;

  function record(): void {
    layOut(pattern, matches, length, underneath);
    const tiles: Tile[] = [];
    for (let index = 0; index < length; index++) {
      const letter = letters[index];
      if (underneath[index] !== OPEN) tiles.push(underneath[index]);
      else tiles.push(held[letter]-- > 0 ? letter : blankAs(letter));
    }
    for (let index = 0; index < length; index++) if (underneath[index] === OPEN) held[letters[index]]++;
    // A copy has none of the spare room that pushing leaves, which matters when there are millions.
    found.push({ tiles: tiles.slice(), score: faceValue(tileSet, tiles) });
  }

  function follow(letter: Tile, edge: Edge): void {
    const spent = left[letter] > 0 ? letter : BLANK;
    const match = advance(pattern, matches[length], letter);
    if (left[spent] === 0 || match === 0 || length >= max) return;
    left[spent]--;
    letters[length++] = letter;
    matches[length] = match;
    if (endsWord(edge) && length >= min && isComplete(pattern, match)) record();
    forEachEdge(graph, targetOf(edge), follow);
    length--;
    left[spent]++;
  }

  forEachEdge(graph, graph.root, follow);
  return found;
}
