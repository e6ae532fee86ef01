import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import './tile.css';

/**
 * A word or a play in the usual notation, where a lower-case letter is a blank. Each blank is drawn as on the board, a
 * capital in a ring, and is still lower case when copied.
 */
export function MoveText({ text, className }: { text: string; className?: string }): ReactNode {
  const { t } = useTranslation('board');
  const mark = (part: string, index: number): ReactNode =>
    index % 2 === 0 ? (
      part
    ) : (
      <span key={index} className="blank-letter" title={t('tile.blank')}>
        {part}
      </span>
    );
  return <bdi className={className}>{text.split(/(\p{Ll}[\p{Ll}\p{M}·]*)/u).map(mark)}</bdi>;
}
