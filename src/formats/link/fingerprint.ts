/** Short hashes that notice accidents. They keep nothing secret, and anyone can compute them. */
import { forEachWord } from '../../lexicon/graph.ts';
import type { Lexicon } from '../../lexicon/lexicon.ts';
import { mixBits } from '../../rules/random.ts';

export const FINGERPRINTS = 2 ** 24;

export function hashOf(values: ArrayLike<number>, length = values.length): number {
  let hash = 0;
  for (let index = 0; index < length; index++) hash = mixBits(hash + values[index] + 1);
  return hash;
}

/** The same for the same words, whatever the list is called and however its graph was built. */
export function listFingerprint({ graph }: Lexicon): number {
  let sum = 0;
  forEachWord(graph, (letters, length) => void (sum = (sum + hashOf(letters, length)) % FINGERPRINTS));
  return sum;
}
