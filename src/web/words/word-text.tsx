import type { ReactNode } from 'react';
import type { TileSet } from '../../rules/tile-set.ts';
import { isBlank, letterOf, type Tile } from '../../rules/tiles.ts';

/** A word whose blanks show by their case and by an underline, which also serves a script with no case. */
export function WordText({ tileSet, tiles }: { tileSet: TileSet; tiles: readonly Tile[] }): ReactNode {
  // An element for each blank would be most of the cost of drawing a screenful of long words.
  const runs: { text: string; blank: boolean }[] = [];
  for (const tile of tiles) {
    const { label, lower } = tileSet.tiles[letterOf(tile)];
    const blank = isBlank(tile);
    if (runs.at(-1)?.blank !== blank) runs.push({ text: '', blank });
    runs[runs.length - 1].text += blank ? lower : label;
  }
  return <bdi className="word-text">{runs.map(({ text, blank }, at) => (blank ? <u key={at}>{text}</u> : text))}</bdi>;
}

/** Loose letters, such as hooks. They are set apart where joining them would mislead. */
export function letterList({ tiles, direction }: TileSet, letters: readonly Tile[]): string {
  const labels = letters.map((letter) => tiles[letter].label);
  return labels.join(direction === 'rtl' || labels.some((label) => label.length > 1) ? ' ' : '');
}
