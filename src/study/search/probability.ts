import type { TileSet } from '../../rules/tile-set.ts';
import { BLANK, type Tile } from '../../rules/tiles.ts';

function choose(from: number, count: number): number {
  let ways = count > from ? 0 : 1;
  for (let taken = 0; taken < count && ways > 0; taken++) ways = (ways * (from - taken)) / (taken + 1);
  return ways;
}

/** How many different draws from a full bag spell these letters, which are sorted. Blanks may stand for any of them. */
export function waysToDraw({ tiles }: TileSet, alphagram: ArrayLike<Tile>, blanks = tiles[BLANK].count): number {
  // ways[n] counts the draws that are n letters short so far.
  const ways = Array.from({ length: Math.min(blanks, alphagram.length) + 1 }, (_, short): number => (short ? 0 : 1));
  for (let at = 0, needed = 0; at < alphagram.length; at += needed) {
    for (needed = 1; alphagram[at + needed] === alphagram[at];) needed++;
    const { count } = tiles[alphagram[at]];
    for (let short = ways.length - 1; short >= 0; short--) {
      let sum = 0;
      for (let here = 0; here <= Math.min(short, needed); here++) {
        sum += ways[short - here] * choose(count, needed - here);
      }
      ways[short] = sum;
    }
  }
  return ways.reduce((sum, count, short) => sum + count * choose(blanks, short), 0);
}
