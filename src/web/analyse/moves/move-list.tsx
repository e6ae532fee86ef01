import './moves.css';
import { GitBranch, Pencil } from 'lucide-react';
import { lazy, memo, type ReactNode, Suspense, useEffect, useMemo, useRef, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { formatMove } from '../../../formats/notation.ts';
import { gameState } from '../../../rules/game-state.ts';
import { scoreSheet, type SheetRow } from '../../../rules/game-view.ts';
import { isTurn, moveOf } from '../../../rules/game.ts';
import { formatTiles } from '../../../rules/tile-text.ts';
import { usePreferences } from '../../lib/preferences.ts';
import { MoveText } from '../../board/tile.tsx';
import { describeRow, signed } from '../../board/table/row-text.ts';
import { Button, IconButton } from '../../ui/button.tsx';
import { type Analysis, lineOf, type Place, type Cursor } from '../model/analysis.ts';
import type { Editor } from '../shared/use-editor.ts';

const EventDialog = lazy(() => import('./event-dialog.tsx'));

export function Notes({ notes }: { notes?: readonly string[] }): ReactNode {
  return (
    !!notes?.length && (
      <p className="analyse-notes" dir="auto">
        {notes.join('\n')}
      </p>
    )
  );
}

interface RowProps {
  readonly row: SheetRow;
  readonly name: string;
  readonly variation?: number;
  readonly current: boolean;
  readonly goTo: (place: Place) => void;
  readonly onEdit?: (row: SheetRow) => void;
}

const Row = memo(function Row({ row, name, variation, current, goTo, onEdit }: RowProps): ReactNode {
  const { t } = useTranslation('board');
  const { text, play } = describeRow(t, row, usePreferences().coordinates);
  const { event, index, rack, score, trueScore, total, before } = row;
  return (
    <>
      <div className="move" data-seat={event.seat} data-tried={variation !== undefined || undefined}>
        <button type="button" aria-current={current || undefined} onClick={() => goTo({ variation, at: index })}>
          <bdi className="move-text" data-play={play && ''}>
            {play ? <MoveText tileSet={before.board.tileSet} text={`${play.origin} ${text}`} /> : text}
          </bdi>{' '}
          <span>{(play ?? score !== 0) && signed(score)}</span>{' '}
          <small>
            <bdi>{name}</bdi>
            {isTurn(event) && rack.length > 0 && ` · ${formatTiles(before.board.tileSet, rack)}`}
          </small>{' '}
          <small>{total}</small>
        </button>
        {onEdit && (
          <IconButton
            size="small"
            icon={Pencil}
            label={t('analyse:event.edit', { move: text })}
            onClick={() => onEdit(row)}
          />
        )}
      </div>
      {score !== trueScore && <p className="move-misscore">{t('analyse:event.worth', { score: trueScore })}</p>}
      <Notes notes={event.notes} />
    </>
  );
});

/** A button for each variation that leaves the game at a place, named by its first moves. */
function Branches(props: { analysis: Analysis; from: number; open?: number; goTo: RowProps['goTo'] }): ReactNode {
  const { analysis, from, open, goTo } = props;
  const { t } = useTranslation('analyse');
  const { coordinates } = usePreferences();
  return analysis.variations.map((variation, index) => {
    if (variation.from !== from || index === open) return null;
    const turns = variation.events.filter(isTurn);
    const first = turns.length > 0 ? moveOf(turns[0]) : undefined;
    const text = first
      ? formatMove(gameState(analysis.game, from).board, first, { coordinates })
      : t('variation.title');
    return (
      <Button
        key={index}
        className="move-branch"
        variant="quiet"
        size="small"
        icon={GitBranch}
        onClick={() => goTo({ variation: index, at: from + 1 })}
      >
        <span className="visually-hidden">{first && t('variation.title')} </span>
        {first ? <MoveText tileSet={analysis.game.tileSet} text={turns.length > 1 ? `${text} …` : text} /> : text}
      </Button>
    );
  });
}

/** The line that is being looked at, with its notes and the variations that leave it. */
export function MoveList({ shown, ...editor }: Editor & { shown: Cursor }): ReactNode {
  const { t } = useTranslation('analyse');
  const { analysis, variation, at } = shown;
  const { goTo } = editor;
  const line = useMemo(() => lineOf(analysis, variation), [analysis, variation]);
  const rows = useMemo(() => scoreSheet(line), [line]);
  const [editing, setEditing] = useState<SheetRow>();
  const shared = variation === undefined ? Infinity : analysis.variations[variation].from;
  const scroller = useRef<HTMLElement>(null);
  useEffect(() => {
    // Only the list moves: `scrollIntoView` would move the page too.
    const box = scroller.current;
    const current = box?.querySelector<HTMLElement>('[aria-current]')?.closest('li');
    box?.scrollTo({ top: current ? current.offsetTop - box.clientHeight / 2 : box.scrollHeight });
  }, [at, variation]);

  /** The variations that leave after one row and up to the next. */
  const branches = (after: number, upTo: number): ReactNode =>
    [...new Set(analysis.variations.map(({ from }) => from))]
      .filter((from) => from > after && from <= Math.min(upTo, shared))
      .map((from) => <Branches key={from} {...{ analysis, from, goTo }} open={variation} />);
  return (
    <section ref={scroller} className="moves" aria-label={t('panel.moves')}>
      <Notes notes={[line.description ?? [], line.notes ?? []].flat().filter(Boolean)} />
      {rows.length === 0 && <p className="analyse-empty">{t('noMoves')}</p>}
      <ol>
        {rows.map((row, number) => (
          <li key={row.index}>
            <Row
              row={row}
              name={line.players[row.event.seat].name}
              variation={row.index >= shared ? variation : undefined}
              current={row.index === at}
              goTo={goTo}
              onEdit={variation === undefined || row.index >= shared ? setEditing : undefined}
            />
            {branches(rows[number - 1]?.index ?? -1, row.index)}
          </li>
        ))}
      </ol>
      {branches(rows.at(-1)?.index ?? -1, Infinity)}
      <Suspense>{editing && <EventDialog {...editor} row={editing} onClose={() => setEditing(undefined)} />}</Suspense>
    </section>
  );
}
