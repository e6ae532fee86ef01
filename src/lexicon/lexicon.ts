import { InputError, quote } from '../rules/errors.ts';
import type { TileSet } from '../rules/tile-set.ts';
import { parseWord } from '../rules/tile-text.ts';
import { letterOf, type Tile } from '../rules/tiles.ts';
import { buildGraph } from './build-graph.ts';
import { edgeAfter, endsWord, MAX_WORD_LENGTH, type WordGraph } from './graph.ts';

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
