import blossom from 'edmonds-blossom-fixed';

export type Pair = readonly [number, number];
export type Cost = (lower: number, higher: number) => number;

/** A field up to this size is matched with every pair considered. */
const WHOLE_FIELD = 64;
const FIRST_CANDIDATES = 16;

function matchAmong(candidates: readonly Pair[], cost: Cost): Pair[] {
  const edges = candidates.map(([a, b]): [number, number, number] => [a, b, cost(a, b)]);
  const dearest = edges.reduce((most, edge) => Math.max(most, edge[2]), 0);
  for (const edge of edges) edge[2] = dearest + 1 - edge[2];
  return blossom(edges, true).flatMap((mate, one): Pair[] => (mate > one ? [[one, mate]] : []));
}

function cheapestCandidates(count: number, each: number, cost: Cost): Pair[] {
  const all = Array.from({ length: count }, (_, index) => index);
  const keys = all.flatMap((one) => {
    const costs = all.map((other) => (other === one ? Infinity : cost(Math.min(one, other), Math.max(one, other))));
    const nearest = all.toSorted((a, b) => costs[a] - costs[b]).slice(0, Math.min(each, count - 1));
    return nearest.map((other) => Math.min(one, other) * count + Math.max(one, other));
  });
  return [...new Set(keys)].map((key) => [Math.floor(key / count), key % count]);
}

/**
 * Pairs off an even `count` of things at the least total cost, which must be in whole numbers. The time grows with the
 * candidate pairs, so a large field starts with each one's cheapest few, and takes more until the result is `good`.
 */
export function cheapestMatching(count: number, cost: Cost, good: (pairs: readonly Pair[]) => boolean): Pair[] {
  for (let each = count <= WHOLE_FIELD ? count : FIRST_CANDIDATES; ; each *= 3) {
    const pairs = matchAmong(cheapestCandidates(count, each, cost), cost);
    if (each >= count || (pairs.length === count / 2 && good(pairs))) return pairs;
  }
}
