/**
 * How the champion's rate of rollouts grows with threads, by the time on the wall. It needs quiet cores.
 *
 *   npx tsx bench/threads.ts [THREADS]
 */
import { readFileSync } from 'node:fs';
import { availableParallelism } from 'node:os';
import { simulatedPositions } from '../src/engine/bench.ts';
import { analyse } from '../src/engine/champion/analyse.ts';
import type { WorkerPool } from '../src/engine/pool.ts';
import { parseCgp } from '../src/formats/cgp.ts';
import { openPool } from '../src/node/pool.ts';
import { openEngine } from '../src/node/engines.ts';
import { openLexicon } from '../src/node/lexicon/open.ts';
import { median } from './median.ts';

const SECONDS = 1;
const threads = Number(process.argv[2] ?? availableParallelism());
const engine = openEngine(await openLexicon({ lexicon: '../shared/reference/words.txt' }));
const lines = readFileSync('../shared/reference/plays.tsv', 'utf8').trim().split('\n').slice(1);
const positions = simulatedPositions(
  lines.map((line) => parseCgp(line.split('\t')[0])),
  1050,
);
const pools = [openPool(engine, 1), openPool(engine, threads)];

/** With a breadth of ten or more no effort goes unspent, and the candidates' trials are all the rollouts. */
async function think(
  pool: WorkerPool,
  position: (typeof positions)[number],
): Promise<{ rate: number; seconds: number }> {
  const started = performance.now();
  const { candidates } = await analyse(engine, position, { pool, seconds: SECONDS, breadth: 10, without: ['network'] });
  const seconds = (performance.now() - started) / 1000;
  return { rate: candidates.reduce((sum, { trials }) => sum + trials, 0) / seconds, seconds };
}

for (const { pool } of pools) await think(pool, positions[0]);
const ratios: number[] = [];
const ceilings: number[] = [];
const times: number[] = [];
for (const position of positions) {
  const [one, all] = [await think(pools[0].pool, position), await think(pools[1].pool, position)];
  const apart = await Promise.all(pools[1].pool.map((worker) => think([worker], position)));
  ratios.push(all.rate / one.rate);
  ceilings.push(apart.reduce((sum, { rate }) => sum + rate, 0) / one.rate);
  times.push(one.seconds, all.seconds);
}
const range = (values: number[]): string => `${Math.min(...values).toFixed(2)} to ${Math.max(...values).toFixed(2)}`;
console.log(`${threads} threads do ${median(ratios).toFixed(2)} times the rollouts of one (${range(ratios)})`);
console.log(
  `With a search each, and so nothing shared, they do ${median(ceilings).toFixed(2)} times (${range(ceilings)})`,
);
console.log(`Allowed ${SECONDS} s, it took ${range(times)} s`);
await Promise.all(pools.map((open) => open.close()));
