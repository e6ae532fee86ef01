import type { Tile } from '../rules/tiles.ts';
import { type Edge, edgeAfter, endsWord, forEachEdge, targetOf } from './graph.ts';
import type { Lexicon } from './lexicon.ts';

/** The letters that make a word when put before a word, and after it, in alphabet order. */
export interface Hooks {
  readonly front: readonly Tile[];
  readonly back: readonly Tile[];
}

export function hooksOf({ graph }: Lexicon, tiles: readonly Tile[]): Hooks {
  const front: Tile[] = [];
  const back: Tile[] = [];
  forEachEdge(graph, graph.root, (letter: Tile, edge: Edge) => {
    if (endsWord(edgeAfter(graph, targetOf(edge), tiles))) front.push(letter);
  });
  forEachEdge(graph, targetOf(edgeAfter(graph, graph.root, tiles)), (letter: Tile, edge: Edge) => {
    if (endsWord(edge)) back.push(letter);
  });
  return { front, back };
}
