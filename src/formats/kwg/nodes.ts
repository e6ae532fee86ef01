/**
 * The node array that KWG word graphs and KLV leave tables share. A node has its tile in bits 31-24, whether a key ends
 * with it in bit 23, whether it is the last of its siblings in bit 22, and the index of its first child in the rest.
 * Node 0 points to the keys, and node 1 to a GADDAG, which Rackful does not need.
 */
import { endsWord, forEachEdge, targetOf, type WordGraph } from '../../lexicon/graph.ts';
import { errorMaker, InputError } from '../../rules/errors.ts';

const ENDS_KEY = 1 << 23;
const LAST_SIBLING = 1 << 22;
const CHILD = LAST_SIBLING - 1;
const MAX_NODES = CHILD + 1;
/** Far longer than any word or leave, and short enough that no walk can overflow the stack. */
export const MAX_KEY_LENGTH = 64;

export const badKwg = errorMaker('bad-kwg', 'the word graph is damaged: ');

/** Checks that these bytes are whole nodes, and that every one of them points inside the array. */
export function readKwgNodes(bytes: Uint8Array): Uint32Array {
  if (bytes.length < 4 || bytes.length % 4 !== 0) {
    throw badKwg(`it is cut short: ${bytes.length} bytes are not a whole number of nodes`);
  }
  if (bytes.length > MAX_NODES * 4) throw badKwg(`it has more than the format's limit of ${MAX_NODES} nodes`);
  const nodes = new Uint32Array(new Uint8Array(bytes).buffer);
  for (let index = 0; index < nodes.length; index++) {
    const child = nodes[index] & CHILD;
    if (child >= nodes.length)
      throw badKwg(`it is cut short: node ${index} points to node ${child} of ${nodes.length}`);
  }
  return nodes;
}

/** How many keys there are. It looks at each list of siblings once, so it is quick even if the keys are countless. */
export function countKwgKeys(nodes: Uint32Array): number {
  const OPEN = -1;
  const counts = new Float64Array(nodes.length);
  const heights = new Uint8Array(nodes.length);
  const tooDeep = (index: number): InputError => badKwg(`node ${index} is on a path of over ${MAX_KEY_LENGTH} tiles`);

  function count(first: number, depth: number): number {
    if (first === 0) return 0;
    if (counts[first] === OPEN) throw badKwg(`it has a cycle: node ${first} leads back to itself`);
    if (depth + Math.max(heights[first], 1) > MAX_KEY_LENGTH) throw tooDeep(first);
    if (counts[first] > 0) return counts[first];
    counts[first] = OPEN;
    let keys = 0;
    let height = 0;
    for (let index = first, previous = -1; ; index++) {
      if (index >= nodes.length) throw badKwg(`it is cut short: the siblings of node ${first} never end`);
      const node = nodes[index];
      if (node >>> 24 <= previous) throw badKwg(`node ${index} is out of order among its siblings`);
      if ((node & (ENDS_KEY | CHILD)) === 0) throw badKwg(`node ${index} leads nowhere`);
      previous = node >>> 24;
      keys += (node & ENDS_KEY ? 1 : 0) + count(node & CHILD, depth + 1);
      height = Math.max(height, heights[node & CHILD]);
      if (node & LAST_SIBLING) break;
    }
    heights[first] = height + 1;
    return (counts[first] = keys);
  }
  return count(nodes[0] & CHILD, 0);
}

/**
 * Visits the keys in dictionary order. The tiles are valid only up to `length`, and only during the call.
 * First see that `countKwgKeys` accepts the nodes, and that its count is one that you will wait for.
 */
export function forEachKwgKey(nodes: Uint32Array, visit: (tiles: Uint8Array, length: number) => void): void {
  const tiles = new Uint8Array(MAX_KEY_LENGTH);
  function walk(first: number, depth: number): void {
    for (let index = first; first !== 0; index++) {
      const node = nodes[index];
      tiles[depth] = node >>> 24;
      if (node & ENDS_KEY) visit(tiles, depth + 1);
      walk(node & CHILD, depth + 1);
      if (node & LAST_SIBLING) return;
    }
  }
  walk(nodes[0] & CHILD, 0);
}

/** The nodes of a graph. `firstTile` is the number that its letter 1 gets: a leave table's keys begin at 0, the blank. */
export function kwgNodesOf(graph: WordGraph, firstTile = 1): Uint32Array {
  const nodes = [LAST_SIBLING, LAST_SIBLING];
  const firstNodes = new Map([[0, 0]]);
  function place(state: number): number {
    const known = firstNodes.get(state);
    if (known !== undefined) return known;
    const siblings: number[] = [];
    forEachEdge(graph, state, (letter, edge) => {
      siblings.push(((letter - 1 + firstTile) << 24) | (endsWord(edge) ? ENDS_KEY : 0) | place(targetOf(edge)));
    });
    siblings[siblings.length - 1] |= LAST_SIBLING;
    const first = nodes.push(...siblings) - siblings.length;
    if (nodes.length > MAX_NODES) throw new InputError('too-large-for-kwg', 'the list is too large for a KWG file');
    firstNodes.set(state, first);
    return first;
  }
  nodes[0] |= place(graph.root);
  return Uint32Array.from(nodes);
}

/** Whether a file begins as a KWG does: with two nodes that only point, and then nodes with tiles. */
export function looksLikeKwg(bytes: Uint8Array): boolean {
  const isPointer = (at: number): boolean => bytes[at + 3] === 0 && bytes[at + 2] >>> 6 === 1;
  const tiles = bytes.subarray(8, 256).filter((_, at) => at % 4 === 3);
  // Text in UTF-16 can begin with the same bits, but most of its fourth bytes are zero.
  return isPointer(0) && isPointer(4) && tiles.filter(Boolean).length * 2 > tiles.length;
}
