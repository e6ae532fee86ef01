import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { tileValue, type TileSet } from '../../rules/tile-set.ts';
import { BLANK, isBlank, letterOf, type Tile } from '../../rules/tiles.ts';
import './tile.css';

/** `last` is part of the latest play, `pending` is laid out but not played, and `preview` is only a suggestion. */
export type TileLook = 'plain' | 'last' | 'pending' | 'preview';

interface TileFaceProps {
  readonly tileSet: TileSet;
  readonly tile: Tile;
  readonly look?: TileLook;
}

/** The picture of a tile, one em wide. Whatever holds it says its name to screen readers. */
export function TileFace({ tileSet, tile, look = 'plain' }: TileFaceProps): ReactNode {
  const label = tile === BLANK ? '' : tileSet.tiles[letterOf(tile)].label;
  const value = tileValue(tileSet, tile);
  return (
    <span
      className="tile"
      data-look={look}
      data-blank={isBlank(tile) || undefined}
      data-length={Math.min(Array.from(label).length, 4)}
      data-value={isBlank(tile) ? undefined : value}
      aria-hidden
    >
      <span className="tile-letter">{label}</span>
    </span>
  );
}

/** A word or a leave as a row of small tiles. `label` is what screen readers hear. */
export function TileRow(props: { tileSet: TileSet; tiles: readonly Tile[]; label: string }): ReactNode {
  const { tileSet, tiles, label } = props;
  return (
    <span className="tile-row" dir={tileSet.direction}>
      <span className="visually-hidden">{label}</span>
      {tiles.map((tile, index) => (
        <TileFace key={index} tileSet={tileSet} tile={tile} />
      ))}
    </span>
  );
}

interface MoveTextProps {
  readonly tileSet: TileSet;
  readonly text: string;
  readonly className?: string;
}

/**
 * A word or a play in the usual notation, where a lower-case letter is a blank. Each blank is drawn as on the board, a
 * capital in a ring, and is still lower case when copied.
 */
export function MoveText({ tileSet, text, className }: MoveTextProps): ReactNode {
  const { t } = useTranslation('board');
  // The capital of a Turkish i keeps its dot.
  const lang = tileSet.tiles.some(({ label }) => label === 'İ') ? 'tr' : undefined;
  const mark = (part: string, index: number): ReactNode =>
    index % 2 === 0 ? (
      part
    ) : (
      <span key={index} className="blank-letter" lang={lang} title={t('tile.blank')}>
        {part}
      </span>
    );
  return <bdi className={className}>{text.split(/(\p{Ll}[\p{Ll}\p{M}·]*)/u).map(mark)}</bdi>;
}
