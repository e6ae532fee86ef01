import { forEachWord } from '../../lexicon/graph.ts';
import type { Lexicon } from '../../lexicon/lexicon.ts';
import { fullBag } from '../../rules/tile-set.ts';
import { RACK_SIZE } from '../../rules/tiles.ts';

const LONGEST = RACK_SIZE + 1;

/**
 * Four numbers for each tile: its share of the first, inner and last letters of words, and of the tile set. A word
 * counts by how likely its tiles are, and each length counts the same.
 */
export function letterHabitsOf({ tileSet, graph }: Lexicon): number[] {
  const total = fullBag(tileSet).length;
  const shares = tileSet.tiles.map(({ count }) => count / total);
  const byLength = Array.from({ length: LONGEST + 1 }, () => new Float64Array(4 * shares.length));
  forEachWord(graph, (letters, length) => {
    if (length > LONGEST) return;
    const likelihood = letters.subarray(0, length).reduce((product, letter) => product * shares[letter], 1);
    for (let at = 0; at < length; at++)
      byLength[length][4 * letters[at] + (at === 0 ? 0 : at < length - 1 ? 1 : 2)] += likelihood;
  });

  const asShares = (sums: Float64Array): Float64Array => {
    const totals = [0, 1, 2, 3].map((place) =>
      sums.reduce((sum, each, at) => (at % 4 === place ? sum + each : sum), 0),
    );
    return sums.map((sum, at) => (sum === 0 ? 0 : sum / totals[at % 4]));
  };
  const habits = asShares(byLength.map(asShares).reduce((all, sums) => all.map((sum, at) => sum + sums[at])));
  return Array.from(habits, (habit, at) => Math.round(1e5 * (at % 4 === 3 ? shares[at >> 2] : habit)) / 1e5);
}
