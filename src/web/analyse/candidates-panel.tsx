import './candidates.css';
import { CornerDownLeft } from 'lucide-react';
import { type ReactNode, useMemo, useState } from 'react';
import { useTranslation } from 'react-i18next';
import type { RankedMove } from '../../engine/engine.ts';
import { formatMove } from '../../formats/notation.ts';
import type { Move } from '../../rules/move.ts';
import { bagSize, type Position } from '../../rules/position.ts';
import { formatTiles } from '../../rules/tile-text.ts';
import { RACK_SIZE } from '../../rules/tiles.ts';
import { usePreferences } from '../app/preferences.ts';
import { errorMessage } from '../i18n/error-message.ts';
import { Button } from '../ui/button.tsx';
import { Loading, Notice } from '../ui/notice.tsx';
import { useAnswer } from '../worker/use-answer.ts';
import { analyst } from './analyst.ts';

const FIRST_SHOWN = 12;
const MORE_SHOWN = 40;
const SORTS = ['score', 'equity'] as const;

interface CandidatesPanelProps {
  readonly list: string;
  readonly position: Position;
  /** The move that was made here. It is marked, and shown with its rank however low that is. */
  readonly played?: Move;
  /** A move is pointed at or chosen, or none is any longer. */
  readonly onPreview: (move: Move | undefined) => void;
  readonly onPlay: (move: Move) => void;
}

/** The moves of a position, best first. It knows nothing of the game that the position comes from. */
export function CandidatesPanel({ list, position, played, onPreview, onPlay }: CandidatesPanelProps): ReactNode {
  const { t, i18n } = useTranslation('analyse');
  const { coordinates } = usePreferences();
  const [sort, setSort] = useState<(typeof SORTS)[number]>('equity');
  const [view, setView] = useState<{ position: Position; top: number; chosen?: string }>();
  const { top, chosen } = view?.position === position ? view : { top: FIRST_SHOWN, chosen: undefined };
  const ask = useMemo(() => {
    if (position.racks[0].length === 0) return undefined;
    return async () => ({ position, played, ranking: await analyst.rank(list, position, { top, sort }, played) });
  }, [list, position, played, top, sort]);
  const { value, error, pending, retry } = useAnswer(ask);
  const oneDecimal = useMemo(
    () => new Intl.NumberFormat(i18n.language, { minimumFractionDigits: 1, maximumFractionDigits: 1 }),
    [i18n.language],
  );

  if (!ask) return <p className="analyse-empty">{t('plays.noRack')}</p>;
  if (error !== undefined) {
    return (
      <Notice tone="warning" action={<Button onClick={retry}>{t('words:retry')}</Button>}>
        {errorMessage(error)}
      </Notice>
    );
  }
  if (!value) return <Loading>{t('plays.looking')}</Loading>;

  // Until the answer comes, the last one stays in view so that the page does not jump. It cannot be used.
  const stale = value.position !== position;
  const { board, racks } = value.position;
  const partial = racks[0].length < RACK_SIZE && bagSize(value.position) > 0;
  const { moves, count, played: made } = value.ranking;
  const textOf = (move: Move): string =>
    move.kind === 'pass' ? t('board:action.pass') : formatMove(board, move, { coordinates });
  const rows = moves.map((ranked, index) => ({ ...ranked, rank: index + 1 }));
  if (made && made.rank > rows.length) rows.unshift(made);
  const chosenMove = rows.find(({ move }) => textOf(move) === chosen)?.move;

  const row = ({ move, score, leave, equity, rank }: RankedMove & { rank: number }): ReactNode => {
    const text = textOf(move);
    const choose = (): void => {
      setView({ position, top, chosen: text === chosen ? undefined : text });
      onPreview(text === chosen ? undefined : move);
    };
    return (
      <tr
        key={rank}
        data-played={rank === made?.rank || undefined}
        onPointerEnter={({ pointerType }) => pointerType === 'mouse' && onPreview(move)}
      >
        <td className="muted">{rank}</td>
        <th scope="row">
          <button type="button" aria-pressed={text === chosen} onClick={choose}>
            <bdi>{text}</bdi>
          </button>{' '}
          {rank === made?.rank && <span className="badge">{t('plays.played')}</span>}
        </th>
        <td className="muted">
          {text === chosen ? (
            <Button size="small" variant="primary" icon={CornerDownLeft} onClick={() => onPlay(move)}>
              {t('plays.try')}
            </Button>
          ) : (
            <bdi>{formatTiles(board.tileSet, leave)}</bdi>
          )}
        </td>
        <td className="number">{score}</td>
        <td className="number">{oneDecimal.format(equity)}</td>
      </tr>
    );
  };
  return (
    <div className="candidates" aria-busy={pending} inert={stale}>
      {value.played?.kind === 'play' && !made && (
        <p className="candidates-note small">{t('plays.phony', { play: textOf(value.played) })}</p>
      )}
      {partial && <p className="muted small">{t('plays.partial')}</p>}
      <table
        className="data-table"
        aria-label={t('plays.title')}
        onPointerLeave={({ pointerType }) => pointerType === 'mouse' && onPreview(chosenMove)}
      >
        <thead>
          <tr>
            <th scope="col">
              <span className="visually-hidden">{t('plays.rank')}</span>
            </th>
            <th scope="col">{t('plays.count', { count })}</th>
            <th scope="col">{t('plays.leave')}</th>
            {SORTS.map((name) => (
              <th key={name} scope="col" className="number" aria-sort={name === sort ? 'descending' : undefined}>
                <button type="button" title={t(`plays.about.${name}`)} onClick={() => setSort(name)}>
                  {t(`plays.${name}`)}
                </button>
              </th>
            ))}
          </tr>
        </thead>
        <tbody>{rows.map(row)}</tbody>
      </table>
      {moves.length === top && (
        <Button variant="quiet" size="small" onClick={() => setView({ position, top: top + MORE_SHOWN, chosen })}>
          {t('plays.more')}
        </Button>
      )}
    </div>
  );
}
