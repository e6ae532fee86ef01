/**
 * The server's load tool. It starts the built server, and PostgreSQL if asked, on loopback with new databases, and
 * plays real games against it. It reads memory and CPU time from /proc, so `live` needs Linux.
 *
 *     npx tsx bench/load.ts live [--postgres] [--games 1000] [--rate 100] [--seconds 60] [--saturate]
 *     npx tsx bench/load.ts kills [--postgres] [--rounds 50]
 *     npx tsx bench/load.ts failover
 *     npx tsx bench/load.ts fairness [--postgres] [--games 30]
 *     npx tsx bench/load.ts growth [--postgres] [--games 100000]
 *     npx tsx bench/load.ts clubs [--postgres]
 */
import { mkdtempSync, rmSync } from 'node:fs';
import { loadavg, tmpdir } from 'node:os';
import { join } from 'node:path';
import { parseArgs } from 'node:util';
import { startPostgres } from '../test/support/postgres.ts';
import { measureClubs } from './load/clubs.ts';
import { failOver } from './load/failover.ts';
import { measureFairness } from './load/fairness.ts';
import { measureGrowth } from './load/growth.ts';
import { killUnderLoad } from './load/kills.ts';
import { measureLive } from './load/live.ts';

const { positionals, values } = parseArgs({
  allowPositionals: true,
  options: {
    postgres: { type: 'boolean', default: false },
    saturate: { type: 'boolean', default: false },
    games: { type: 'string' },
    rate: { type: 'string', default: '100' },
    seconds: { type: 'string', default: '60' },
    rounds: { type: 'string', default: '50' },
  },
});
const [trial] = positionals;
const TRIALS = ['live', 'kills', 'failover', 'fairness', 'growth', 'clubs'];
if (!TRIALS.includes(trial)) throw new Error(`choose from ${TRIALS.join(', ')}`);

const folder = mkdtempSync(join(tmpdir(), 'rackful-load-'));
// Whatever was started ends with this process, even if that is interrupted.
for (const signal of ['SIGINT', 'SIGTERM']) process.once(signal, () => process.exit(1));
process.on('exit', () => rmSync(folder, { recursive: true, force: true }));
const postgres = values.postgres || trial === 'failover' ? await startPostgres() : undefined;

async function newDatabase(): Promise<Record<string, string>> {
  return { RACKFUL_HOME: mkdtempSync(join(folder, 'home-')), DATABASE_URL: (await postgres?.createDatabase()) ?? '' };
}

async function run(): Promise<object> {
  const env = await newDatabase();
  if (trial === 'kills') return killUnderLoad(env, Number(values.rounds), postgres);
  if (trial === 'failover' && postgres) return failOver(env, postgres);
  if (trial === 'fairness') return measureFairness(env, Number(values.games ?? 30));
  if (trial === 'clubs') return measureClubs(env);
  if (trial === 'growth') return measureGrowth([env, await newDatabase()], Number(values.games ?? 100_000));
  const [games, rate, seconds] = [values.games ?? 1000, values.rate, values.seconds].map(Number);
  return measureLive(env, { games, rate, seconds, saturate: values.saturate });
}

try {
  const loadBefore = loadavg()[0];
  const figures = await run();
  const database = postgres ? 'postgres' : 'sqlite';
  console.dir({ trial, database, ...figures, machineLoad: [loadBefore, loadavg()[0]] }, { depth: null });
} finally {
  await postgres?.remove();
}
