import type { Shard } from '../../engine/ranges.ts';
import { errorMaker, printable } from '../../rules/errors.ts';
import { sameData } from '../../rules/same-data.ts';

export const badShards = errorMaker('bad-shards', 'cannot merge: ');

/** Throws unless these are all the shards of one run, each once. */
export function checkShards(
  parts: readonly { readonly path: string; readonly run: unknown; readonly shard: Shard }[],
): void {
  const [first] = parts;
  const seen = new Set<number>();
  for (const { path, run, shard } of parts) {
    if (!sameData([run, shard.count], [first.run, first.shard.count])) {
      throw badShards(`${printable(path)} is from another run than ${printable(first.path)}`);
    }
    if (seen.has(shard.index)) throw badShards(`${printable(path)} repeats shard ${shard.index}`);
    seen.add(shard.index);
  }
  const missing = Array.from({ length: first.shard.count }, (_, index) => index + 1).filter(
    (index) => !seen.has(index),
  );
  if (missing.length > 0) throw badShards(`of ${first.shard.count} shards, these are missing: ${missing.join(', ')}`);
}
