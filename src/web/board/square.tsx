/* oxlint-disable jsx-a11y/prefer-tag-over-role -- the board is laid out by CSS Grid, not as a table */
import { type CSSProperties, memo, type ReactNode } from 'react';
import { EMPTY } from '../../rules/board.ts';
import { type Coordinates, type Direction, formatSquare } from '../../rules/coordinates.ts';
import type { Layout } from '../../rules/layout.ts';
import type { TileSet } from '../../rules/tile-set.ts';
import type { Tile } from '../../rules/tiles.ts';
import { type BoardLabels, premiumAt } from './labels.ts';
import { TileFace, type TileLook } from './tile.tsx';

/** Something painted over a square, such as one cell of a heat map. */
export interface SquareMark {
  /** How strongly the square is tinted, from 0 to 1. */
  readonly heat?: number;
  /** A few characters shown in place of the premium. */
  readonly text?: string;
  /** What screen readers hear after the square's name. */
  readonly description?: string;
}

interface SquareFaceProps {
  readonly layout: Layout;
  readonly tileSet: TileSet;
  readonly labels: BoardLabels;
  readonly index: number;
  readonly tile: Tile;
  /** Absent when the square is empty: a blank with no letter yet has the same number as an empty square. */
  readonly look?: TileLook;
}

interface SquareProps extends SquareFaceProps {
  readonly coordinates: Coordinates;
  readonly cursor?: Direction;
  readonly mark?: SquareMark;
  readonly tabStop: boolean;
  /** The square's place in the latest play, so that its tiles land one after another. */
  readonly order?: number;
}

function isStart({ size, start }: Layout, index: number): boolean {
  return index === start.row * size + start.column;
}

function faceOf({ layout, tileSet, labels, index, tile, look }: SquareFaceProps, text?: string) {
  const premium = premiumAt(layout, index);
  const start = isStart(layout, index);
  return {
    className: 'square',
    'data-premium': premium,
    'data-start': (start && text === undefined) || undefined,
    'data-text': look ? undefined : (text ?? (premium && !start ? labels.plain(`mark.${premium}`) : undefined)),
    children: look && <TileFace tileSet={tileSet} tile={tile} look={look} />,
  };
}

/** A square as a picture only. */
export function SquareFace(props: SquareFaceProps): ReactNode {
  return <div {...faceOf(props)} />;
}

function nameOf({ layout, labels, index, tile, look, coordinates, cursor, mark }: SquareProps): string {
  const premium = premiumAt(layout, index);
  const open = look !== 'plain' && look !== 'last';
  const parts = [
    formatSquare({ row: Math.floor(index / layout.size), column: index % layout.size }, coordinates),
    look && labels.tile(tile),
    look && look !== 'plain' && labels.plain(`look.${look}`),
    open && premium && labels.plain(`premium.${premium}`),
    tile === EMPTY && isStart(layout, index) && labels.plain('premium.start'),
    cursor && labels.plain(`typing.${cursor}`),
    mark?.description,
  ];
  return parts.filter(Boolean).join(', ');
}

/** One cell of the grid. Its props are plain values, so that it is drawn again only when it has changed. */
export const SquareCell = memo(function SquareCell(props: SquareProps): ReactNode {
  const { index, cursor, mark, tabStop, order } = props;
  const styled = mark?.heat !== undefined || order !== undefined;
  return (
    <div
      {...faceOf(props, mark?.text)}
      role="gridcell"
      aria-label={nameOf(props)}
      tabIndex={tabStop ? 0 : -1}
      data-index={index}
      data-cursor={cursor}
      data-heat={mark?.heat === undefined ? undefined : ''}
      style={styled ? ({ '--heat': mark?.heat, '--order': order } as CSSProperties) : undefined}
    />
  );
});
