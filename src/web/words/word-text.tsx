import type { ReactNode } from 'react';
import type { TileSet } from '../../rules/tile-set.ts';
import { isBlank, letterOf, type Tile } from '../../rules/tiles.ts';

/** A word whose blanks show by their case and by an underline, which also serves a script with no case. */
export function WordText({ tileSet, tiles }: { tileSet: TileSet; tiles: readonly Tile[] }): ReactNode {
  const parts: ReactNode[] = [];
  for (const tile of tiles) {
    const { label, lower } = tileSet.tiles[letterOf(tile)];
    const previous = parts.at(-1);
    if (isBlank(tile)) parts.push(<u key={parts.length}>{lower}</u>);
    else if (typeof previous === 'string') parts[parts.length - 1] = previous + label;
    else parts.push(label);
  }
  return <bdi className="word-text">{parts}</bdi>;
}

/** Loose letters, such as hooks. They are set apart where joining them would mislead. */
export function letterList({ tiles, direction }: TileSet, letters: readonly Tile[]): string {
  const labels = letters.map((letter) => tiles[letter].label);
  return labels.join(direction === 'rtl' || labels.some((label) => label.length > 1) ? ' ' : '');
}
