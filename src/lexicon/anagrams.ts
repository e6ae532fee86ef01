import { letterOf, type Tile } from '../rules/tiles.ts';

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
