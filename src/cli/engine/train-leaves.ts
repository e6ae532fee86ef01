import { existsSync, rmSync } from 'node:fs';
import type { WorkerPool } from '../../engine/pool.ts';
import { type Shard, WHOLE } from '../../engine/ranges.ts';
import { Engine } from '../../engine/engine.ts';
import type { Tally } from '../../engine/host/host.ts';
import {
  finishTraining,
  collectLeaveTally,
  type TrainingPlan,
  type TrainingState,
} from '../../engine/training/leaves.ts';
import { formatKlv } from '../../formats/kwg/klv.ts';
import { encodeLeaves } from '../../formats/models/leaves.ts';
import { emptyLeaves, type Leaves, UNITS_PER_POINT } from '../../lexicon/leaves.ts';
import { withPool } from '../../node/pool.ts';
import { lastingFingerprintOf, hashOf, nodeModels, trainedLeavesPath } from '../../node/engines.ts';
import { openLayout } from '../../node/equipment.ts';
import { homePath, writeAtomically } from '../../node/files.ts';
import {
  mergeShards,
  readCheckpoint,
  type TrainingRun,
  writeCheckpoint,
  writeShard,
} from '../../node/training/leave-files.ts';
import { attempt, InputError, printable } from '../../rules/errors.ts';
import type { TileSet } from '../../rules/tile-set.ts';
import type { CommonOptions } from '../options.ts';
import { notice, print, printJson, progressBar } from '../output.ts';
import { openChosenLexicon } from '../open-lexicon.ts';

const DEFAULT_GAMES = 20_000;

export interface TrainOptions extends CommonOptions {
  readonly games?: number;
  /** Trains the network, in place of leave values. The next three are for that. */
  readonly network?: boolean;
  readonly generations?: number;
  readonly epochs?: number;
  readonly from?: string;
  readonly out?: string;
  readonly shard?: Shard;
  readonly merge?: readonly string[];
}

export async function trainLeaves(options: TrainOptions): Promise<void> {
  const stray = (['generations', 'epochs', 'from', 'leaves'] as const).find((name) => options[name] !== undefined);
  if (stray) throw new InputError('usage', `--${stray} is for use with --network`);
  const lexicon = await openChosenLexicon(options);
  const { tileSet } = lexicon;
  const words = lastingFingerprintOf(lexicon);
  const merged = options.merge && mergeShards(options.merge);
  if (merged && merged.words !== words) {
    throw new InputError(
      'bad-shards',
      'the shards are for another list or tile set: give the same --lexicon and --tiles',
    );
  }
  const { games = DEFAULT_GAMES, seed = 1, shard = WHOLE } = options;
  const plan = merged?.plan ?? { tileSet, layout: openLayout(options.board ?? 'standard'), games, seed };
  const run = { plan, words, shard };
  const checkpoint = homePath('training', `${hashOf(JSON.stringify(run))}.state`);
  const engine = new Engine(lexicon, { modelSource: nodeModels(), leaves: emptyLeaves(tileSet, 1, true) });

  await withPool(engine, options.threads, async (pool) => {
    const tally = merged?.tally ?? (await gather(pool, run, checkpoint));
    if (options.shard) {
      const file = options.out ?? `shard-${shard.index}-of-${shard.count}.evidence`;
      writeShard(file, run, tally);
      if (options.json) printJson({ file, shard });
      else print(`Wrote ${printable(file)}. With every shard in, run: rackful train --merge FILE...`);
      return;
    }
    const leaves = await finishTraining(pool, plan, tally);
    const file = options.out ?? trainedLeavesPath(lexicon);
    writeAtomically(
      file,
      /\.klv2$/i.test(file) ? formatKlv(leaves, tileSet) : encodeLeaves(leaves, commandFor(lexicon.name, plan)),
    );
    const tiles = singleTileValues(leaves, tileSet);
    if (options.json) return printJson({ file, games: plan.games, tiles: Object.fromEntries(tiles) });
    print(tiles.map(([label, value]) => `${label} ${value.toFixed(1)}`).join('  '));
    print(
      `Wrote ${printable(file)}. ${options.out ? 'Use it with --leaves.' : 'This list now plays with these values.'}`,
    );
  });
  rmSync(checkpoint, { force: true });
}

function gather(pool: WorkerPool, run: TrainingRun, checkpoint: string): Promise<Tally> {
  const bar = progressBar();
  return collectLeaveTally(pool, run.plan, {
    shard: run.shard,
    resume: resumeFrom(checkpoint),
    onProgress: (played, total) => bar.update(played, total, `${played} of ${total} games`),
    onCheckpoint: (state) => writeCheckpoint(checkpoint, run, state),
  }).finally(() => bar.clear());
}

function resumeFrom(checkpoint: string): TrainingState | undefined {
  if (!existsSync(checkpoint)) return undefined;
  const state = attempt(() => readCheckpoint(checkpoint));
  notice(state instanceof InputError ? `${state.message}; starting again` : 'Resuming where this training stopped.');
  return state instanceof InputError ? undefined : state;
}

function commandFor(lexicon: string, { tileSet, layout, games, seed }: TrainingPlan): string {
  return `rackful train --lexicon ${lexicon} --tiles ${tileSet.name} --board ${layout.name} --games ${games} --seed ${seed}`;
}

/** Leaves of one tile are numbered straight after the empty one. */
function singleTileValues({ values }: Leaves, { tiles }: TileSet): [string, number][] {
  return tiles.flatMap(({ label, count }, tile) =>
    count > 0 ? [[label, values[1 + tile] / UNITS_PER_POINT] as [string, number]] : [],
  );
}
