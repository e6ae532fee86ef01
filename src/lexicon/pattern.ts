import { InputError, quote } from '../rules/errors.ts';
import type { TileSet } from '../rules/tile-set.ts';
import { scanTypedWord } from '../rules/tile-text.ts';
import { letterOf, type Tile } from '../rules/tiles.ts';
import { MAX_WORD_LENGTH } from './graph.ts';

/** In `squares`, one that a tile from the rack must fill. */
export const OPEN: Tile = 0;
const MAX_PATTERN_TEXT = 256;

/**
 * Tiles on the board and the gaps round them. A match keeps a bit for each number of squares that the word so far could
 * have filled, so that a step costs the same however many stars there are.
 */
export interface Pattern {
  readonly squares: readonly Tile[];
  /** Bit n is set if any number of tiles may come after n squares. */
  readonly stars: number;
  /** For each letter, bit n is set if it may lie on square n. */
  readonly fits: Uint32Array;
}

/** `?` or `.` is one tile, `*` is any number, and a letter is a tile on the board. */
export function parsePattern(tileSet: TileSet, text: string): Pattern {
  const tooLong = (): InputError =>
    new InputError('pattern-too-long', `the pattern ${quote(text)} is longer than ${MAX_WORD_LENGTH} squares`, {
      limit: MAX_WORD_LENGTH,
    });
  if (text.length > MAX_PATTERN_TEXT) throw tooLong();
  const squares: Tile[] = [];
  let stars = 0;
  for (const token of scanTypedWord(tileSet, text.replace(/\s/g, ''), '?.*')) {
    if (token === '*') stars |= 1 << squares.length;
    else if (squares.push(typeof token === 'number' ? token : OPEN) > MAX_WORD_LENGTH) throw tooLong();
  }
  const fits = Uint32Array.from(tileSet.tiles, (_, letter) =>
    squares.reduce(
      (mask, tile, square) => (tile === OPEN || letterOf(tile) === letter ? mask | (1 << square) : mask),
      0,
    ),
  );
  return { squares, stars, fits };
}

export const AT_START = 1;

/** The match after one more letter. It is 0 when the word can no longer fit. */
export function advance({ stars, fits }: Pattern, match: number, letter: Tile): number {
  return ((match & fits[letter]) << 1) | (match & stars);
}

export function isComplete({ squares }: Pattern, match: number): boolean {
  return match >>> squares.length !== 0;
}

/** Given the match before each letter of a word that fits, writes the board's tile or `OPEN` under each letter. */
export function layOut(pattern: Pattern, matches: Uint32Array, length: number, into: Uint8Array): void {
  let filled = pattern.squares.length;
  for (let index = length - 1; index >= 0; index--) {
    const underStar = ((matches[index] & pattern.stars) >>> filled) & 1;
    into[index] = underStar ? OPEN : pattern.squares[--filled];
  }
}
