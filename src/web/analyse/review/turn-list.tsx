import { type ReactNode, useMemo } from 'react';
import { useTranslation } from 'react-i18next';
import { scoreSheet } from '../../../rules/game-view.ts';
import { isError } from '../../../study/review/grades.ts';
import type { ReviewedGame } from '../../../study/review/report.ts';
import type { Verdict } from '../../../study/review/types.ts';
import { GradeBadge, Sentence, useWording } from '../../review/verdict.tsx';

interface TurnListProps extends ReviewedGame {
  readonly at?: number;
  readonly onGoTo: (at: number) => void;
}

export function TurnList({ game, review, at, onGoTo }: TurnListProps): ReactNode {
  const { t } = useTranslation('review');
  const wording = useWording();
  const rows = useMemo(() => new Map(scoreSheet(game).map((row) => [row.index, row])), [game]);
  // An error may cost only winning chances.
  const costOf = ({ equityLoss, winLoss }: Verdict): string =>
    equityLoss >= 0.5 ? wording.signed(-equityLoss) : winLoss >= 0.005 ? `−${wording.percent(winLoss)}` : '';
  return (
    <ol className="review-turns" aria-label={t('turns')}>
      {review.turns.map(({ index, seat, verdict, phonies }, place) => (
        <li key={index}>
          <button type="button" aria-current={index === at || undefined} onClick={() => onGoTo(index)}>
            <span className="muted">{place + 1}</span> <bdi className="muted">{game.players[seat].name}</bdi>{' '}
            <bdi>
              <Sentence tileSet={game.tileSet} text={wording.recorded(rows.get(index)!)} />
              {phonies.length > 0 && <abbr title={t('board:status.phony')}>*</abbr>}
            </bdi>{' '}
            <span>{verdict && isError(verdict.grade) && costOf(verdict)}</span>{' '}
            {verdict ? <GradeBadge grade={verdict.grade} /> : <span className="badge">{t('unjudged')}</span>}
          </button>
        </li>
      ))}
    </ol>
  );
}
