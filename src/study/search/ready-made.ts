import type { TileSet } from '../../rules/tile-set.ts';
import { formatTiles } from '../../rules/tile-text.ts';
import type { Tile } from '../../rules/tiles.ts';
import type { Kind } from '../cards/card.ts';
import { parseCondition, type Search, type Sort } from './conditions.ts';

export const READY_MADE = ['twos', 'threes', 'jqxz', 'vowels', 'sevens', 'eights', 'stems', 'stems8'] as const;
export type ReadyMade = (typeof READY_MADE)[number];

/** The four dearest letters, and any as dear as they are: J, Q, X and Z in English. */
export function dearLetters({ tiles }: TileSet): Tile[] {
  const values = tiles.filter(({ count }) => count > 0).map(({ value }) => value);
  const least = Math.max(1, values.sort((a, b) => b - a).at(3) ?? 1);
  return tiles.flatMap(({ value, count }, tile) => (value >= least && count > 0 ? [tile] : []));
}

/** A ready-made search, and the kind of quiz that suits it. */
export function readyMade(name: ReadyMade, tileSet: TileSet): { search: Search; kind: Kind } {
  const recipes: Record<ReadyMade, [conditions: string, sort: Sort, kind: Kind]> = {
    twos: ['length:2', 'probability', 'judge'],
    threes: ['length:3', 'probability', 'anagram'],
    jqxz: [`length:2-5 includes-any:${formatTiles(tileSet, dearLetters(tileSet))}`, 'probability', 'anagram'],
    vowels: ['vowels:3- consonants:0-1', 'probability', 'anagram'],
    sevens: ['length:7 probability:1-1000', 'probability', 'anagram'],
    eights: ['length:8 probability:1-1000', 'probability', 'anagram'],
    stems: ['length:7 stem:1-20', 'stem', 'anagram'],
    stems8: ['length:8 stem:1-20', 'stem', 'anagram'],
  };
  const [conditions, sort, kind] = recipes[name];
  return { search: { conditions: conditions.split(' ').map(parseCondition), sort }, kind };
}
