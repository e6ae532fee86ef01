// Walks the GADDAG that src/engine/gaddag.ts builds, in the layout that src/lexicon/graph.ts describes. A path spells
// the start of a word backwards and then, after the separator, the rest forwards.
import { CHECKED } from './checks';
import { HEAP_START } from './memory';
import { bitOf, hasLetter, Letters } from './tiles';

/** The byte offset of a state from the start of the heap, plus one if a word ends here. 0 leads nowhere. */
export type Edge = u32;

export const SEPARATOR = 0;

export let gaddagRoot: Edge = 0;
/** The same states also hold every word forwards. */
export let forwardRoot: Edge = 0;

/** The graph must be the first thing allocated. */
export function setRoots(gaddag: Edge, forward: Edge): void {
  gaddagRoot = gaddag;
  forwardRoot = forward;
}

export function endsWord(edge: Edge): bool {
  return (edge & 1) !== 0;
}

/**
 * The letters that can follow an edge. A small alphabet stores only 32 bits, so the upper half may be garbage: that is
 * harmless once the result is intersected with real letters.
 */
export function lettersAfter(edge: Edge): Letters {
  return load<u64>(edge & ~1, HEAP_START);
}

/** The next edge, for a letter known to be among `letters`, which is `lettersAfter(edge)`. */
export function take(edge: Edge, letters: Letters, letter: i32): Edge {
  if (CHECKED) assert(hasLetter(letters, letter), 'the edge must exist');
  return load<u32>((edge & ~1) - (u32(popcnt(letters & (bitOf(letter) - 1))) << 2), HEAP_START - 4);
}

/** The next edge, or 0. */
export function follow(edge: Edge, letter: i32): Edge {
  const letters = lettersAfter(edge);
  return hasLetter(letters, letter) ? take(edge, letters, letter) : 0;
}
