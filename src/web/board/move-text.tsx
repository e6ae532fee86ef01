import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import type { TileSet } from '../../rules/tile-set.ts';
import './tile.css';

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
