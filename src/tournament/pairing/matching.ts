import blossom from 'edmonds-blossom-fixed';

export type Pair = readonly [number, number];
export type Cost = (lower: number, higher: number) => number;

/** A field up to this size is matched with every pair considered. */
const WHOLE_FIELD = 64;
const FIRST_CANDIDATES = 24;
/** Those this near in the order are always candidates, as the cheapest pairs alone seldom cover everyone. */
const NEIGHBOURS = 6;

function costTable(count: number, cost: Cost): Float64Array[] {
  const table = Array.from({ length: count }, () => new Float64Array(count).fill(Infinity));
  for (let a = 0; a < count; a++) for (let b = a + 1; b < count; b++) table[a][b] = table[b][a] = cost(a, b);
  return table;
}

/** The matching among neighbours, and the pairs that cost no more than the `limit` of one of their two. */
function matchWithin(table: readonly Float64Array[], limits: readonly number[]): Pair[] {
  const edges: [number, number, number][] = [];
  for (const [a, row] of table.entries()) {
    for (let b = a + 1; b < row.length; b++)
      if (b - a <= NEIGHBOURS || row[b] <= Math.max(limits[a], limits[b])) edges.push([a, b, row[b]]);
  }
  const dearest = edges.reduce((most, edge) => Math.max(most, edge[2]), 0);
  for (const edge of edges) edge[2] = dearest + 1 - edge[2];
  return blossom(edges, true).flatMap((mate, one): Pair[] => (mate > one ? [[one, mate]] : []));
}

/**
 * Pairs off an even `count` of things at the least total cost, which must be in whole numbers. The time grows with the
 * candidate pairs, so a large field starts with each one's cheapest few, and takes more until the result is `good`.
 */
export function cheapestMatching(count: number, cost: Cost, good: (pairs: readonly Pair[]) => boolean): Pair[] {
  const table = costTable(count, cost);
  const sorted = table.map((row) => row.toSorted());
  for (let each = count <= WHOLE_FIELD ? count : FIRST_CANDIDATES; ; each *= 2) {
    const pairs = matchWithin(
      table,
      sorted.map((row) => row[Math.min(each, count - 2)]),
    );
    if (each >= count || (pairs.length === count / 2 && good(pairs))) return pairs;
  }
}
