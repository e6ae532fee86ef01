import { InputError, quote } from '../rules/errors.ts';
import type { TileSet } from '../rules/tile-set.ts';
import { parseWord } from '../rules/tile-text.ts';
import { letterOf, type Tile } from '../rules/tiles.ts';
import { buildGraph } from './build-graph.ts';
import { type Edge, edgeAfter, endsWord, forEachEdge, MAX_WORD_LENGTH, targetOf, type WordGraph } from './graph.ts';

/** A word list in a tile set's alphabet. Plain data, so that it can be sent to a worker. */
export interface Lexicon {
  readonly name: string;
  readonly tileSet: TileSet;
  readonly graph: WordGraph;
}

export const MIN_WORD_LENGTH = 2;

/** A lexicon of these words, each of which must be spelled in the tile set. */
export function createLexicon(name: string, tileSet: TileSet, words: Iterable<string>): Lexicon {
  const letters: number[] = [];
  for (const word of words) {
    const tiles = parseWord(tileSet, word);
    if (tiles.length < MIN_WORD_LENGTH || tiles.length > MAX_WORD_LENGTH) {
      const message = `${quote(word)} is not ${MIN_WORD_LENGTH} to ${MAX_WORD_LENGTH} tiles long`;
      throw new InputError('bad-word-length', message, { word });
    }
    letters.push(...tiles.map(letterOf), 0);
  }
  return { name, tileSet, graph: buildGraph(Uint8Array.from(letters), tileSet.tiles.length - 1) };
}

/** Whether these tiles spell a word. A blank counts as its letter. */
export function hasWord({ graph }: Lexicon, tiles: readonly Tile[]): boolean {
  return endsWord(edgeAfter(graph, graph.root, tiles));
}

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

export interface AnagramGroup<Word> {
  readonly alphagram: readonly Tile[];
  readonly words: Word[];
}

/** A word's letters in alphabet order. A blank counts as its letter. */
export function alphagramOf(tiles: readonly Tile[]): Tile[] {
  return tiles.map(letterOf).sort((a, b) => a - b);
}

/** Words with the same letters together. Words keep their order, and each group stands where its first word stood. */
export function groupByAlphagram<Word extends { readonly tiles: readonly Tile[] }>(
  words: readonly Word[],
): AnagramGroup<Word>[] {
  const groups = new Map<string, AnagramGroup<Word>>();
  for (const word of words) {
    const alphagram = alphagramOf(word.tiles);
    const key = String.fromCharCode(...alphagram);
    const group = groups.get(key);
    if (group) group.words.push(word);
    else groups.set(key, { alphagram, words: [word] });
  }
  return [...groups.values()];
}
