import { existsSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { mapOnPool } from '../../engine/pool.ts';
import type { Engine } from '../../engine/engine.ts';
import { fittingNetwork } from '../../engine/models.ts';
import { fitNetwork } from '../../engine/training/network.ts';
import { rangesOf, type Shard, shardRange, WHOLE } from '../../engine/ranges.ts';
import { encodeNetwork, type Network } from '../../formats/models/network.ts';
import { withPool } from '../../node/pool.ts';
import { lastingFingerprintOf, hashOf, openEngine, readNetworkFile, trainedNetworkPath } from '../../node/engines.ts';
import { openLayout } from '../../node/equipment.ts';
import { homePath, writeAtomically } from '../../node/files.ts';
import { type SampleRun, mergeSamples, readSamples, writeSamples } from '../../node/training/sample-files.ts';
import { badShards } from '../../node/training/shards.ts';
import { InputError, printable, unlessInputError } from '../../rules/errors.ts';
import { notice, print, printJson, progressBar } from '../output.ts';
import { openChosenLexicon } from '../open-lexicon.ts';
import type { TrainOptions } from './train-leaves.ts';

const DEFAULT_GAMES = 5000;
const GAMES_PER_BATCH = 50;
const DEFAULT_EPOCHS = 3;

function sourcesOf(engine: Engine, previous: Network | undefined): string {
  return [
    lastingFingerprintOf(engine.lexicon),
    hashOf(engine.leaves.values),
    previous ? hashOf(previous.weights) : 'none',
  ].join(' ');
}

/** Each batch is saved in `folder` as it is made, and one found there is not made again. */
async function gatherSamples(
  engine: Engine,
  run: SampleRun,
  previous: Network | undefined,
  folder: string,
  options: TrainOptions,
): Promise<Uint8Array[]> {
  const { layout, seed } = run;
  const { shard = WHOLE } = options;
  const { from, to } = shardRange(shard, run.games);
  const batches = [...rangesOf(from, to, GAMES_PER_BATCH)].map((range) => {
    const path = join(folder, `${range.from}-${range.to}.lessons`);
    return { range, path, samples: unlessInputError(() => readSamples(path).samples) };
  });
  const missing = batches.filter(({ samples }) => !samples);
  if (missing.length < batches.length) notice('Resuming where this training stopped.');
  const bar = progressBar();
  let done = batches.length - missing.length;
  await withPool(engine, missing.length > 1 ? options.threads : 1, (pool) =>
    mapOnPool(pool, missing, async (worker, batch) => {
      batch.samples = await worker.makeSamples({ layout, network: previous, seed, ...batch.range });
      writeSamples(batch.path, { run, shard }, batch.samples);
      bar.update(++done, batches.length, 'playing');
    }),
  ).finally(() => bar.clear());
  return batches.flatMap(({ samples }) => samples ?? []);
}

function fit(
  engine: Engine,
  run: SampleRun,
  batches: readonly Uint8Array[],
  previous: Network | undefined,
  epochs = DEFAULT_EPOCHS,
): Network {
  const { layout, games, seed } = run;
  const { name, tileSet } = engine.lexicon;
  const settings = `--lexicon ${name} --tiles ${tileSet.name} --board ${layout.name} --games ${games} --epochs ${epochs} --seed ${seed}`;
  const command = `rackful train --network ${settings}${previous ? ' --from PREVIOUS' : ''}`;
  const bar = progressBar();
  const onProgress = (done: number, total: number): void => bar.update(done, total, 'fitting');
  const { network, explained } = fitNetwork(engine, batches, { layout, seed, epochs, previous, command, onProgress });
  bar.clear();
  notice(
    `Generation ${network.commands.length} finds ${explained.toFixed(2)} points between moves that score and leave miss.`,
  );
  return network;
}

function writeShard(run: SampleRun, shard: Shard, batches: readonly Uint8Array[], options: TrainOptions): void {
  const file = options.out ?? `shard-${shard.index}-of-${shard.count}.lessons`;
  writeSamples(file, { run, shard }, Buffer.concat(batches));
  if (options.json) printJson({ file, shard });
  else print(`Wrote ${printable(file)}. With every shard in, run: rackful train --network --merge FILE...`);
}

export async function trainNetwork(options: TrainOptions): Promise<void> {
  const { games = DEFAULT_GAMES, seed = 1, generations = 1, shard, merge } = options;
  if (generations > 1 && (shard ?? merge)) {
    throw new InputError(
      'usage',
      'shards are for one generation at a time: merge each, and give it to the next with --from',
    );
  }
  const engine = openEngine(await openChosenLexicon(options), { leaves: options.leaves });
  const merged = merge && mergeSamples(merge);
  const layout = merged?.run.layout ?? openLayout(options.board ?? 'standard');
  const readNetwork = (path: string): Network => fittingNetwork(readNetworkFile(path), engine.lexicon.tileSet, layout);
  let network = options.from === undefined ? undefined : readNetwork(options.from);
  const folders: string[] = [];

  for (let generation = 0; generation < generations; generation++) {
    const run = merged?.run ?? { sources: sourcesOf(engine, network), layout, games, seed: seed + generation };
    if (run.sources !== sourcesOf(engine, network))
      throw badShards('give the same --lexicon, --tiles, --leaves and --from as the shards had');
    const folder = homePath('training', hashOf(JSON.stringify([run, shard])));
    const saved = join(folder, `${options.epochs ?? DEFAULT_EPOCHS}.network`);
    folders.push(folder);
    if (existsSync(saved)) {
      network = readNetwork(saved);
      continue;
    }
    const batches = merged?.batches ?? (await gatherSamples(engine, run, network, folder, options));
    if (shard) writeShard(run, shard, batches, options);
    else writeAtomically(saved, encodeNetwork((network = fit(engine, run, batches, network, options.epochs))));
  }

  if (network && !shard) {
    const file = options.out ?? trainedNetworkPath(engine.lexicon);
    writeAtomically(file, encodeNetwork(network));
    if (options.json) printJson({ file, generations: network.commands.length });
    else
      print(
        `Wrote ${printable(file)}. ${options.out ? 'Use it as learned:weights=FILE.' : 'This list now plays with it.'}`,
      );
  }
  for (const folder of folders) rmSync(folder, { recursive: true, force: true });
}
