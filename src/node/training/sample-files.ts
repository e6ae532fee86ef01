/** Training samples for the network as files: a batch kept so that a run can resume, or a whole shard to merge. They are the same form. */
import type { Shard } from '../../engine/ranges.ts';
import { BlockReader, jsonBytes, jsonOf, writeBlocks } from '../../formats/blocks.ts';
import { InputError, printable, unlessInputError } from '../../rules/errors.ts';
import type { Layout } from '../../rules/layout.ts';
import { readBytes, writeAtomically } from '../files.ts';
import { checkShards } from './shards.ts';

const HEADER = 'RFLS';
const SAMPLES = 'LSNS';
const MAX_BYTES = 2 ** 31 - 1;

/** All that decides one generation's samples. */
export interface SampleRun {
  /** The fingerprints of the lexicon, its leave values and the network that plays. */
  readonly sources: string;
  readonly layout: Layout;
  readonly games: number;
  readonly seed: number;
}

interface Header {
  readonly run: SampleRun;
  readonly shard: Shard;
}

export function writeSamples(path: string, header: Header, samples: Uint8Array): void {
  writeAtomically(
    path,
    writeBlocks([
      [HEADER, jsonBytes(header)],
      [SAMPLES, samples],
    ]),
  );
}

export function readSamples(path: string): Header & { readonly samples: Uint8Array } {
  const blocks = new BlockReader(readBytes(path, MAX_BYTES));
  const file = unlessInputError(() => ({ ...jsonOf<Header>(blocks.next(HEADER)), samples: blocks.next(SAMPLES) }));
  if (file) return file;
  throw new InputError('bad-shards', `${printable(path)} is damaged, or is not a file of lessons for a network`);
}

/** The samples of all the shards of one run, in order. */
export function mergeSamples(paths: readonly string[]): { run: SampleRun; batches: Uint8Array[] } {
  const parts = paths.map((path) => ({ path, ...readSamples(path) }));
  checkShards(parts);
  return {
    run: parts[0].run,
    batches: parts.sort((a, b) => a.shard.index - b.shard.index).map(({ samples }) => samples),
  };
}
