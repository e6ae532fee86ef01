import type { TFunction } from 'i18next';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import type { DuplicateRound } from '../../../duplicate/round.ts';
import type { Board } from '../../../rules/board.ts';
import type { Play } from '../../../rules/move.ts';
import { sameData } from '../../../rules/same-data.ts';
import type { Answer } from './answers.ts';
import { PlayText } from './parts.tsx';

export function verdictText(t: TFunction, top: DuplicateRound, { play, score, phonies = [] }: Answer): string {
  if (!play) return t('duplicate:verdict.none');
  if (phonies.length > 0) return t('duplicate:verdict.phonies', { words: phonies.join(', ') });
  if (score >= top.score) return t('duplicate:verdict.top');
  return score === 0 ? t('duplicate:verdict.zero') : t('duplicate:verdict.short', { count: top.score - score });
}

interface ComparisonProps {
  readonly board: Board;
  readonly top: DuplicateRound;
  readonly answer: Answer;
  readonly shown?: Play;
  readonly onShow: (play: Play) => void;
}

/** The top play over the player's own. Either can be put on the board. */
export function Comparison({ board, top, answer, shown, onShow }: ComparisonProps): ReactNode {
  const { t } = useTranslation('duplicate');
  const tone = answer.score >= top.score ? 'good' : answer.score === 0 ? 'danger' : undefined;
  return (
    <div className="duplicate-comparison">
      {Object.entries({ top, yours: answer }).map(([whose, { play, score }]) => (
        <button
          key={whose}
          type="button"
          disabled={!play}
          aria-pressed={sameData(play, shown)}
          onClick={() => play && onShow(play)}
        >
          <span className="muted">{t(`sheet.${whose}`)}</span>{' '}
          {play ? <PlayText board={board} play={play} /> : <span>—</span>}{' '}
          <strong data-tone={whose === 'yours' ? tone : undefined}>{score}</strong>
        </button>
      ))}
    </div>
  );
}
