import './grade.css';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import type { Board } from '../../rules/board.ts';
import { formatTiles } from '../../rules/tile-text.ts';
import type { Choice, Verdict } from '../../study/review/types.ts';
import { MoveText } from '../board/move-text.tsx';
import { useWording } from './use-wording.ts';

/** The better moves, and then the one that was made. */
export const choicesOf = ({ better, played }: Verdict): Choice[] => [...better, played];

interface ChoicesProps {
  readonly board: Board;
  readonly verdict: Verdict;
  /** A place in `choicesOf`. */
  readonly chosen: number;
  readonly onChoose: (place: number) => void;
}

export function Choices({ board, verdict, chosen, onChoose }: ChoicesProps): ReactNode {
  const { t } = useTranslation('review');
  const wording = useWording();
  return (
    <ol className="choices" aria-label={t('choices')}>
      {choicesOf(verdict).map(({ move, score, leave, winProbability }, place) => (
        <li key={place}>
          <button type="button" aria-pressed={place === chosen} onClick={() => onChoose(place)}>
            <strong>
              {move.kind === 'pass' ? (
                wording.move(board, move)
              ) : (
                <MoveText tileSet={board.tileSet} text={wording.move(board, move)} />
              )}
            </strong>{' '}
            {place === verdict.better.length && <span className="badge">{t('played')}</span>}{' '}
            <bdi className="choice-leave">{formatTiles(board.tileSet, leave)}</bdi>{' '}
            <span className="choice-number">{wording.signed(score)}</span>{' '}
            <span className="choice-number" title={t('wins')}>
              <span className="visually-hidden">{t('wins')} </span>
              {wording.percent(winProbability)}
            </span>
          </button>
        </li>
      ))}
    </ol>
  );
}
