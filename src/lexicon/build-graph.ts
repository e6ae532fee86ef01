import { makeEdge, MAX_WORD_LENGTH, targetOf, type WordGraph } from './graph.ts';
import { GraphWriter } from './graph-writer.ts';

const FANOUT = 64;

/**
 * Builds the minimal graph of some words, given as their letters with a 0 after each word. They may be in any order and
 * may repeat: splitting them by one letter at a time sorts them, drops duplicates and yields the states bottom up.
 */
export function buildGraph(letters: Uint8Array, alphabetSize: number): WordGraph {
  const writer = new GraphWriter(alphabetSize < 32 ? 1 : 2);
  const starts = wordStarts(letters);
  const spare = new Uint32Array(starts.length);
  const ends = new Uint32Array(FANOUT);
  const edges = new Uint32Array((MAX_WORD_LENGTH + 1) * FANOUT);

  /** The edge into the state for words `from` to `to`, which share their first `depth` letters. */
  function build(from: number, to: number, depth: number): number {
    if (!isSorted(from, to, depth)) sortByLetter(from, to, depth);
    const level = depth * FANOUT;
    let low = 0;
    let high = 0;
    let count = 0;
    for (let first = from; first < to;) {
      const letter = letters[starts[first] + depth];
      const end = endOfRun(first, to, depth, letter);
      if (letter < 32) low |= 1 << letter;
      else high |= 1 << letter;
      if (letter !== 0) edges[level + count++] = build(first, end, depth + 1);
      first = end;
    }
    return makeEdge(writer.state(low & ~1, high, edges, level), (low & 1) !== 0);
  }

  // The long loops have functions of their own. Inside `build`, V8 compiles the first of them before the code after it
  // has ever run, and then falls out of that compiled code on call after call.
  function isSorted(from: number, to: number, depth: number): boolean {
    for (let index = from + 1; index < to; index++) {
      if (letters[starts[index] + depth] < letters[starts[index - 1] + depth]) return false;
    }
    return true;
  }

  function endOfRun(from: number, to: number, depth: number, letter: number): number {
    let index = from + 1;
    while (index < to && letters[starts[index] + depth] === letter) index++;
    return index;
  }

  function sortByLetter(from: number, to: number, depth: number): void {
    ends.fill(0, 0, alphabetSize + 1);
    for (let index = from; index < to; index++) ends[letters[starts[index] + depth]]++;
    for (let letter = 0, end = from; letter <= alphabetSize; letter++) ends[letter] = end += ends[letter];
    for (let index = to - 1; index >= from; index--) spare[--ends[letters[starts[index] + depth]]] = starts[index];
    for (let index = from; index < to; index++) starts[index] = spare[index];
  }

  return writer.finish(targetOf(build(0, starts.length, 0)));
}

function wordStarts(letters: Uint8Array): Uint32Array {
  let count = 0;
  for (let at = 0; at < letters.length; at++) if (letters[at] === 0) count++;
  const starts = new Uint32Array(count);
  for (let at = 0, word = 1; word < count; at++) if (letters[at] === 0) starts[word++] = at + 1;
  return starts;
}
