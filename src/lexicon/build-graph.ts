import { countBits, makeEdge, MAX_WORD_LENGTH, targetOf, type WordGraph } from './graph.ts';

/** Adds states to a graph, children before parents, and stores equal states once. That alone makes the graph minimal. */
export class GraphWriter {
  private readonly maskWidth: 1 | 2;
  private cells: Uint32Array;
  private length: number;
  /** An open-addressed table of pairs: a state's hash, then the state. */
  private table = new Int32Array(1 << 16);
  private states = 0;

  /** Starts from the empty state, or from all the states of `base`, which keep their numbers. */
  constructor(maskWidth: 1 | 2, base?: WordGraph) {
    this.maskWidth = maskWidth;
    this.length = base?.cells.length ?? 2;
    this.cells = new Uint32Array(Math.max(1 << 16, this.length * 4));
    if (base) this.cells.set(base.cells);
  }

  /** The state whose letters are the bits of `low` and `high`, with its edges in alphabet order from `edges[first]`. */
  state(low: number, high: number, edges: Uint32Array, first: number): number {
    const count = countBits(low) + countBits(high);
    if (count === 0) return 0;
    let hash = Math.imul(low ^ Math.imul(high, 0x85ebca6b), 0x9e3779b1);
    for (let index = 0; index < count; index++)
      hash = Math.imul(hash ^ (hash >>> 15) ^ edges[first + index], 0x9e3779b1);

    const { table } = this;
    let slot = slotOf(hash, table);
    for (; table[slot + 1] !== 0; slot = (slot + 2) & (table.length - 1)) {
      if (table[slot] === hash && this.matches(table[slot + 1], low, high, edges, first, count)) return table[slot + 1];
    }
    const state = this.append(low, high, edges, first, count);
    table[slot] = hash;
    table[slot + 1] = state;
    if (++this.states * 4 > table.length) this.growTable();
    return state;
  }

  finish(root: number): WordGraph {
    return { cells: this.cells.slice(0, this.length), maskWidth: this.maskWidth, root };
  }

  private matches(state: number, low: number, high: number, edges: Uint32Array, first: number, count: number): boolean {
    const { cells } = this;
    if (cells[state] !== low >>> 0 || (this.maskWidth === 2 && cells[state + 1] !== high >>> 0)) return false;
    for (let index = 0; index < count; index++) if (cells[state - 1 - index] !== edges[first + index]) return false;
    return true;
  }

  private append(low: number, high: number, edges: Uint32Array, first: number, count: number): number {
    const state = this.length + count;
    this.length = state + this.maskWidth;
    if (this.length > this.cells.length) {
      const larger = new Uint32Array(this.cells.length * 2);
      larger.set(this.cells);
      this.cells = larger;
    }
    for (let index = 0; index < count; index++) this.cells[state - 1 - index] = edges[first + index];
    this.cells[state] = low;
    if (this.maskWidth === 2) this.cells[state + 1] = high;
    return state;
  }

  private growTable(): void {
    const old = this.table;
    const table = (this.table = new Int32Array(old.length * 2));
    for (let from = 0; from < old.length; from += 2) {
      if (old[from + 1] === 0) continue;
      let slot = slotOf(old[from], table);
      while (table[slot + 1] !== 0) slot = (slot + 2) & (table.length - 1);
      table[slot] = old[from];
      table[slot + 1] = old[from + 1];
    }
  }
}

function slotOf(hash: number, table: Int32Array): number {
  return (hash ^ (hash >>> 14)) & (table.length - 2);
}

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
