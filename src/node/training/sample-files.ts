/** Lessons for the network as files: a batch kept so that a run can resume, or a whole shard to merge. They are the same form. */
import type { Shard } from '../../engine/ranges.ts';
import { BlockReader, jsonBytes, jsonOf, writeBlocks } from '../../formats/blocks.ts';
import { InputError, printable } from '../../rules/errors.ts';
import type { Layout } from '../../rules/layout.ts';
import { readBytes, writeAtomically } from '../files.ts';
import { checkShards } from './shards.ts';

const HEADER = 'RFLS';
const LESSONS = 'LSNS';
const MAX_BYTES = 2 ** 31 - 1;

/** All that decides one generation's lessons. */
export interface LessonRun {
  /** The fingerprints of the lexicon, its leave values and the network that plays. */
  readonly sources: string;
  readonly layout: Layout;
  readonly games: number;
  readonly seed: number;
}

interface Header {
  readonly run: LessonRun;
  readonly shard: Shard;
}

export function writeLessons(path: string, header: Header, lessons: Uint8Array): void {
  writeAtomically(
    path,
    writeBlocks([
      [HEADER, jsonBytes(header)],
      [LESSONS, lessons],
    ]),
  );
}

export function readLessons(path: string): Header & { readonly lessons: Uint8Array } {
  const blocks = new BlockReader(readBytes(path, MAX_BYTES));
  try {
    return { ...jsonOf<Header>(blocks.next(HEADER)), lessons: blocks.next(LESSONS) };
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    throw new InputError('bad-shards', `${printable(path)} is damaged, or is not a file of lessons for a network`);
  }
}

/** The lessons of all the shards of one run, in order. */
export function mergeLessons(paths: readonly string[]): { run: LessonRun; batches: Uint8Array[] } {
  const parts = paths.map((path) => ({ path, ...readLessons(path) }));
  checkShards(parts);
  return {
    run: parts[0].run,
    batches: parts.sort((a, b) => a.shard.index - b.shard.index).map(({ lessons }) => lessons),
  };
}
