import type { TFunction } from 'i18next';
import { formatTiles } from '../../../rules/tile-text.ts';
import type { TileSet } from '../../../rules/tile-set.ts';
import { type Draw, gapText, newTiles, percentText, type Tally } from './answers.ts';

/** Such as "245 of 300 · −55 · 81.6%". */
export const tallyText = (t: TFunction, language: string, { total, top }: Tally): string =>
  [t('duplicate:totalOf', { total, top }), gapText(total, top), percentText(language, total, top)].join(' · ');

/** As on a score sheet: `AB+CDEFG`, or `-ABCDEFG` after a redraw. */
export function drawText(tileSet: TileSet, draw: Draw): string {
  const parts = [draw.kept, newTiles(draw)].filter((tiles) => tiles.length > 0);
  return (draw.redrawn ? '-' : '') + parts.map((tiles) => formatTiles(tileSet, tiles)).join('+');
}
