import {
  type Edge,
  endsWord,
  forEachEdge,
  makeEdge,
  MAX_WORD_LENGTH,
  targetOf,
  type WordGraph,
} from '../lexicon/graph.ts';
import { GraphWriter } from '../lexicon/build-graph.ts';

/**
 * A graph in which a word can be entered at any letter: a path spells a prefix backwards and then, after the separator
 * (letter 0), the rest forwards. It keeps every state of the forward graph under its old number, as the forward halves.
 */
export type Gaddag = WordGraph;

const FANOUT = 64;

/** Every prefix of every word, each as its last letter, the prefix before it, and the edge that ends it going forwards. */
interface Prefixes {
  readonly letters: Uint8Array;
  readonly parents: Uint32Array;
  readonly edges: Uint32Array;
}

/** Prefix 0 is the empty one. Its letter is 0, so a path that reaches it takes the separator. */
function listPrefixes(graph: WordGraph): Prefixes {
  const below = new Uint32Array(graph.cells.length);
  const countBelow = (state: number): number => {
    if (below[state] === 0) forEachEdge(graph, state, (_, edge) => (below[state] += 1 + countBelow(targetOf(edge))));
    return below[state];
  };
  const count = 1 + countBelow(graph.root);
  const prefixes = { letters: new Uint8Array(count), parents: new Uint32Array(count), edges: new Uint32Array(count) };
  let last = 0;
  let parent = 0;
  const add = (letter: number, edge: Edge): void => {
    const before = parent;
    parent = ++last;
    prefixes.letters[last] = letter;
    prefixes.parents[last] = before;
    // A single letter is never a play, even if a list holds it.
    prefixes.edges[last] = before === 0 ? makeEdge(targetOf(edge), false) : edge;
    forEachEdge(graph, targetOf(edge), add);
    parent = before;
  };
  forEachEdge(graph, graph.root, add);
  return prefixes;
}

/** Sorts the prefixes by their letters from last to first, a letter at a time, which yields the states bottom up. */
export function buildGaddag(graph: WordGraph): Gaddag {
  const { letters, parents, edges: forward } = listPrefixes(graph);
  const count = letters.length - 1;
  const writer = new GraphWriter(graph.maskWidth, graph);
  // Each item is a pair: what is still to be read of a prefix, and its forward edge. Depths take turns with the buffers.
  const buffers = [new Uint32Array(2 * count), new Uint32Array(2 * count)];
  for (let item = 0; item < count; item++) {
    buffers[0][2 * item] = item + 1;
    buffers[0][2 * item + 1] = forward[item + 1];
  }
  const allEnds = new Uint32Array((MAX_WORD_LENGTH + 2) * FANOUT);
  const edges = new Uint32Array((MAX_WORD_LENGTH + 2) * FANOUT);
  const present = new Int32Array(2);

  // The two long loops stand alone. Inside `build`, V8 may compile one in mid-run before it has seen the code after it,
  // and then enter and abandon that code on every later call, which takes thirty times as long.
  function countLetters(items: Uint32Array, from: number, to: number, level: number): void {
    present[0] = present[1] = 0;
    for (let at = from; at < to; at += 2) {
      const letter = letters[items[at]];
      present[letter >> 5] |= 1 << letter;
      allEnds[level + letter] += 2;
    }
  }

  function scatter(items: Uint32Array, sorted: Uint32Array, from: number, to: number, level: number): void {
    for (let at = from; at < to; at += 2) {
      const place = (allEnds[level + letters[items[at]]] += 2) - 2;
      sorted[place] = parents[items[at]];
      sorted[place + 1] = items[at + 1];
    }
  }

  /** The edge into the state for items `from` to `to`, which agree on their last `depth` letters. */
  function build(from: number, to: number, depth: number): Edge {
    const items = buffers[depth & 1];
    const sorted = buffers[~depth & 1];
    const level = depth * FANOUT;
    countLetters(items, from, to, level);
    const low = present[0];
    const high = present[1];
    for (let half = 0, start = from; half < 2; half++) {
      for (let mask = half === 0 ? low : high; mask !== 0; mask &= mask - 1) {
        const slot = level + half * 32 + 31 - Math.clz32(mask & -mask);
        start += allEnds[slot];
        allEnds[slot] = start - allEnds[slot];
      }
    }
    scatter(items, sorted, from, to, level);

    // At most one prefix has been read to its start, and it sorts first.
    const turn = (low & 1) === 0 ? 0 : sorted[from + 1];
    let edgeCount = 0;
    for (let half = 0, start = from; half < 2; half++) {
      for (let mask = half === 0 ? low : high; mask !== 0; mask &= mask - 1) {
        const slot = level + half * 32 + 31 - Math.clz32(mask & -mask);
        const end = allEnds[slot];
        allEnds[slot] = 0;
        if (slot > level) edges[level + edgeCount++] = build(start, end, depth + 1);
        else if (targetOf(turn) !== 0) edges[level + edgeCount++] = makeEdge(targetOf(turn), false);
        start = end;
      }
    }
    return makeEdge(writer.state(targetOf(turn) === 0 ? low & ~1 : low, high, edges, level), endsWord(turn));
  }

  return writer.finish(targetOf(build(0, 2 * count, 0)));
}
