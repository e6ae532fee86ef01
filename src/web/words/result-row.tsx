import { memo, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import type { TileSet } from '../../rules/tile-set.ts';
import type { WordRow } from './finder.service.ts';
import type { Heading } from './result-rows.ts';
import { letterList, WordText } from './word-text.tsx';

export function HeadingRow({ tileSet, heading }: { tileSet: TileSet; heading: Heading }): ReactNode {
  const { t } = useTranslation('words');
  return (
    <div className="result-heading">
      <h3>
        {'length' in heading ? t('tileCount', { count: heading.length }) : letterList(tileSet, heading.alphagram)}
      </h3>
      <span className="muted small">{t('wordCount', { count: heading.count })}</span>
    </div>
  );
}

/** Translated once for the whole list: doing it in each row would be most of the cost of drawing one. */
export type RowLabels = Readonly<Record<'front' | 'back' | 'score', string>>;

interface WordButtonProps {
  readonly tileSet: TileSet;
  readonly row: WordRow;
  readonly definition?: string;
  readonly showHooks: boolean;
  readonly labels: RowLabels;
  readonly onOpen: (row: WordRow) => void;
}

export const WordButton = memo(function WordButton(props: WordButtonProps): ReactNode {
  const { tileSet, row, definition, showHooks, labels, onOpen } = props;
  const hooks = (side: 'front' | 'back'): ReactNode =>
    showHooks &&
    row[side].length > 0 && (
      <span className="result-hooks" data-side={side}>
        <span className="visually-hidden">{labels[side]} </span>
        {letterList(tileSet, row[side])}
      </span>
    );
  return (
    <button type="button" className="result" aria-haspopup="dialog" onClick={() => onOpen(row)}>
      <span className="result-word" dir={tileSet.direction}>
        <WordText tileSet={tileSet} tiles={row.tiles} /> {hooks('front')} {hooks('back')}
      </span>
      <span className="result-score">
        <span className="visually-hidden">{labels.score} </span>
        {row.score}
      </span>
      {definition && <span className="result-definition">{definition}</span>}
    </button>
  );
});
