import type { TFunction } from 'i18next';
import { useMemo } from 'react';
import { useTranslation } from 'react-i18next';
import type { Layout } from '../../rules/layout.ts';
import type { TileSet } from '../../rules/tile-set.ts';
import { BLANK, isBlank, letterOf, type Tile } from '../../rules/tiles.ts';

/** Such as `word3` or `letter2`, and nothing for a plain square. */
export function premiumAt({ wordMultipliers, letterMultipliers }: Layout, index: number): string | undefined {
  if (wordMultipliers[index] > 1) return `word${wordMultipliers[index]}`;
  return letterMultipliers[index] > 1 ? `letter${letterMultipliers[index]}` : undefined;
}

export interface BoardLabels {
  /** A text with no values in it. */
  readonly plain: (key: string) => string;
  /** A tile with its value, such as "Q, 10 points". */
  readonly tile: (tile: Tile) => string;
  /** A tile alone, such as "Q" or "blank as E". */
  readonly letter: (tile: Tile) => string;
}

function memoize<Key>(compute: (key: Key) => string): (key: Key) => string {
  const known = new Map<Key, string>();
  return (key) => {
    const text = known.get(key) ?? compute(key);
    known.set(key, text);
    return text;
  };
}

function boardLabels(t: TFunction<'board'>, { tiles }: TileSet): BoardLabels {
  const letter = memoize((tile: Tile) => {
    if (tile === BLANK) return t('tile.blank');
    const { label } = tiles[letterOf(tile)];
    return isBlank(tile) ? t('tile.blankAs', { letter: label }) : label;
  });
  const points = memoize((count: number) => t('points', { count }));
  return {
    plain: memoize((key: string) => t(key)),
    tile: (tile) => (isBlank(tile) ? letter(tile) : `${letter(tile)}, ${points(tiles[tile].value)}`),
    letter,
  };
}

/** The board's texts that have no values in them, for what is drawn again at every key. */
export function useBoardText(): BoardLabels['plain'] {
  const { t } = useTranslation('board');
  return useMemo(() => memoize((key: string) => t(key)), [t]);
}

/** What squares and tiles are called. Each text is translated once, because hundreds of squares ask for it. */
export function useBoardLabels(tileSet: TileSet): BoardLabels {
  const { t } = useTranslation('board');
  return useMemo(() => boardLabels(t, tileSet), [t, tileSet]);
}
