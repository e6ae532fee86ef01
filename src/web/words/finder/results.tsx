import { memo, type ReactNode, useCallback, useEffect, useMemo, useState } from 'react';
import { useTranslation } from 'react-i18next';
import type { TileSet } from '../../../rules/tile-set.ts';
import { spellWord } from '../../../rules/tile-text.ts';
import { Button } from '../../ui/button.tsx';
import { FailureNotice, Loading } from '../../ui/notice.tsx';
import { words } from '../../worker/client.ts';
import { useLocalQuery } from '../../lib/query.ts';
import { lexiconTitle } from '../lexicons/lexicon-label.tsx';
import { letterList, WordText } from '../word-text.tsx';
import type { Heading, ResultPage, WordRow } from './finder.service.ts';
import { finder } from './finder.ts';
import type { Query } from './query.ts';
import { rowWindow } from './row-window.ts';
import { WordDialog } from './word-dialog.tsx';

function HeadingRow({ tileSet, heading }: { tileSet: TileSet; heading: Heading }): ReactNode {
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

const WordButton = memo(function WordButton(props: WordButtonProps): ReactNode {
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

const ROW_HEIGHT = 3.5 * Number.parseFloat(getComputedStyle(document.documentElement).fontSize);
/** Rows are fetched in steps of this many, with a step to spare on each side. */
const STEP = 20;

/** How far the top of `box` is above that of the window, and the window's height. Until measured, it is out of view. */
function useScroll(box: HTMLElement | null): { scrolled: number; view: number } {
  const [scrolled, setScrolled] = useState(-innerHeight);
  const [view, setView] = useState(innerHeight);
  useEffect(() => {
    if (!box) return undefined;
    const measure = (): void => {
      setScrolled(Math.round(-box.getBoundingClientRect().top));
      setView(innerHeight);
    };
    const listening = new AbortController();
    for (const type of ['scroll', 'resize']) addEventListener(type, measure, { signal: listening.signal });
    // The box also moves when the options above it open or close.
    const sizes = new ResizeObserver(measure);
    for (const element of [box, document.body]) sizes.observe(element);
    return () => {
      listening.abort();
      sizes.disconnect();
    };
  }, [box]);
  return { scrolled, view };
}

/** They come after the rows, because the dictionary is fetched only when it is first needed. */
function useDefinitions(list: string, page: ResultPage | undefined): ReadonlyMap<string, string> | undefined {
  const load = useMemo(() => {
    const found = page?.rows.flatMap((row) => ('tiles' in row ? [row.tiles] : [])) ?? [];
    return found.length > 0 ? () => words.glosses(list, found) : undefined;
    // oxlint-disable-next-line react-hooks/exhaustive-deps -- a page's tiles belong to the list that it came from
  }, [page]);
  return useLocalQuery(load).value;
}

interface ResultsProps {
  readonly list: string;
  readonly query: Query;
  readonly showHooks: boolean;
  readonly showDefinitions: boolean;
  readonly onOtherList: () => void;
}

export function Results({ list, query, showHooks, showDefinitions, onOtherList }: ResultsProps): ReactNode {
  const { t } = useTranslation('words');
  const [box, setBox] = useState<HTMLElement | null>(null);
  const { scrolled, view } = useScroll(box);
  const [rowCount, setRowCount] = useState(0);
  const [opened, setOpened] = useState<WordRow>();
  const { height, first, count, top } = rowWindow(rowCount, ROW_HEIGHT, scrolled, view);

  const from = Math.max(0, Math.floor(first / STEP) - 1) * STEP;
  const wanted = Math.ceil(view / ROW_HEIGHT / STEP + 3.5) * STEP;
  const search = useCallback(() => finder.search(list, query, from, wanted), [list, query, from, wanted]);
  const { value: page, error, pending, retry } = useLocalQuery(search);
  if ((page?.rowCount ?? 0) !== rowCount) setRowCount(page?.rowCount ?? 0);
  const definitions = useDefinitions(list, showDefinitions ? page : undefined);
  const labels = useMemo(() => ({ front: t('frontHooks'), back: t('backHooks'), score: t('score') }), [t]);

  if (error) return <FailureNotice error={error} onRetry={retry} />;
  if (!page) return <Loading>{t('loading')}</Loading>;

  const { tileSet, typed } = page;
  const name = lexiconTitle(t, list);
  const items = Array.from({ length: count }, (_, offset) => {
    const index = first + offset;
    const row = page.rows[index - page.from];
    return (
      <li key={index} aria-setsize={rowCount} aria-posinset={index + 1} style={{ height: ROW_HEIGHT }}>
        {row && !('tiles' in row) && <HeadingRow tileSet={tileSet} heading={row} />}
        {row && 'tiles' in row && (
          <WordButton
            {...{ tileSet, row, showHooks, labels }}
            definition={definitions?.get(spellWord(tileSet, row.tiles))}
            onOpen={setOpened}
          />
        )}
      </li>
    );
  });
  return (
    <>
      <h2 className="results-count" data-pending={pending || undefined}>
        <output>{page.words === 0 ? t('noWords') : t('wordCount', { count: page.words })}</output>
      </h2>
      {(typed || page.words === 0) && (
        <p className="list-verdict small">
          <span>
            {typed
              ? t(typed.valid ? 'list.has' : 'list.lacks', { word: typed.words[0], name })
              : t('list.nothing', { name })}
          </span>
          {!typed?.valid && (
            <Button size="small" onClick={onOtherList}>
              {t('list.other')}
            </Button>
          )}
        </p>
      )}
      <div ref={setBox} className="results-box" style={{ height }} hidden={rowCount === 0}>
        <ol aria-label={t('results')} style={{ translate: `0 ${top}px` }}>
          {items}
        </ol>
      </div>
      {opened && <WordDialog list={list} tileSet={tileSet} row={opened} onClose={() => setOpened(undefined)} />}
    </>
  );
}
