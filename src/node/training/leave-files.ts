/** The files of a training run: a checkpoint to resume from, and a finished shard to merge. They are the same form. */
import type { Shard } from '../../engine/ranges.ts';
import type { Tally } from '../../engine/host/host.ts';
import { addTally } from '../../engine/training/leave-fitting.ts';
import { type TrainingPlan, type TrainingState } from '../../engine/training/leaves.ts';
import { decodeModel, encodeModel } from '../../formats/models/file.ts';
import type { Leaves } from '../../lexicon/leaves.ts';
import { printable } from '../../rules/errors.ts';
import { parseFile, writeAtomically } from '../files.ts';
import { badShards, checkShards } from './shards.ts';

const TAG = 'RFTR';
const MAX_BYTES = 128 * 2 ** 20;

export interface TrainingRun {
  readonly plan: TrainingPlan;
  /** The lexicon's fingerprint. */
  readonly words: string;
  readonly shard: Shard;
}

interface Header extends TrainingRun {
  readonly tallyLength: number;
  /** A finished shard has none. */
  readonly progress?: Omit<TrainingState, 'tally' | 'leaves'> & { readonly leaves: Omit<Leaves, 'values'> };
}

function read(path: string): { header: Header; tally: Tally; rest: Float64Array } {
  const { header, numbers } = parseFile(path, MAX_BYTES, (bytes) =>
    decodeModel<Header>(bytes, TAG, 'training evidence'),
  );
  const all = new Float64Array(numbers);
  return { header, tally: all.subarray(0, header.tallyLength), rest: all.subarray(header.tallyLength) };
}

export function writeCheckpoint(path: string, run: TrainingRun, { tally, leaves, ...place }: TrainingState): void {
  const { values, ...shape } = leaves;
  const numbers = new Float64Array(tally.length + values.length);
  numbers.set(tally);
  numbers.set(values, tally.length);
  const header: Header = { ...run, tallyLength: tally.length, progress: { ...place, leaves: shape } };
  writeAtomically(path, encodeModel(TAG, header, numbers));
}

export function readCheckpoint(path: string): TrainingState | undefined {
  const { header, tally, rest } = read(path);
  const { progress } = header;
  return progress && { ...progress, tally, leaves: { ...progress.leaves, values: Int16Array.from(rest) } };
}

export function writeShard(path: string, run: TrainingRun, tally: Tally): void {
  writeAtomically(path, encodeModel(TAG, { ...run, tallyLength: tally.length } satisfies Header, tally));
}

/** Adds up all the shards of one run. */
export function mergeShards(paths: readonly string[]): Omit<TrainingRun, 'shard'> & { tally: Tally } {
  const parts = paths.map((path) => ({ path, ...read(path) }));
  const unfinished = parts.find(({ header }) => header.progress);
  if (unfinished) throw badShards(`${printable(unfinished.path)} is a checkpoint, not a finished shard`);
  checkShards(parts.map(({ path, header: { plan, words, shard } }) => ({ path, run: [plan, words], shard })));
  const [{ header, tally }, ...others] = parts;
  for (const other of others) addTally(tally, other.tally);
  return { plan: header.plan, words: header.words, tally };
}
