/** What the table says above the board, besides the moves. */
import { ArrowRight } from 'lucide-react';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import type { GameReply, GameSummary } from '../../../online/games.ts';
import { useObservable } from '../../app/observable.ts';
import { signed } from '../../board/table/row-text.ts';
import { LinkButton } from '../../ui/button.tsx';
import { Notice } from '../../ui/notice.tsx';
import { ConnectionNotice } from '../gate.tsx';
import { SignInLink } from '../guest-form.tsx';
import { delayedMoves } from '../link/outbox.ts';
import { seatName } from '../names.tsx';
import { gamePath } from '../paths.ts';

export function LinkNotice({ id }: { id: string }): ReactNode {
  const { t } = useTranslation('online');
  const delayed = useObservable(delayedMoves).includes(id);
  return delayed ? <Notice tone="warning">{t('game.moveKept')}</Notice> : <ConnectionNotice />;
}

/** `late` is for a visitor who came with an invite after the last seat had gone. */
export function SpectatorNotice({ late, signedIn }: { late: boolean; signedIn: boolean }): ReactNode {
  const { t } = useTranslation('online');
  return (
    <Notice>
      {t(late ? 'game.full' : 'game.watching')}{' '}
      {!signedIn && (
        <>
          {t('game.yours')} <SignInLink />
        </>
      )}
    </Notice>
  );
}

export function RatingChanges({ reply: { seats } }: { reply: GameReply }): ReactNode {
  const { t } = useTranslation('online');
  if (seats.every(({ ratingChange }) => ratingChange === undefined)) return null;
  return (
    <ul className="rating-changes small" aria-label={t('ratings.title')}>
      {seats.map((seat, index) => {
        const { rating, ratingChange } = seat;
        if (!rating || ratingChange === undefined) return null;
        return (
          <li key={index}>
            <bdi className="muted">{seatName(t, seat)}</bdi> {rating.value + ratingChange}{' '}
            <span className="badge" data-tone={ratingChange < 0 ? 'danger' : 'good'}>
              {signed(ratingChange)}
            </span>
          </li>
        );
      })}
    </ul>
  );
}

/** A way on to the most urgent of the other games, for those who play many at once. */
export function NextGame({ id, games }: { id: string; games: readonly GameSummary[] }): ReactNode {
  const { t } = useTranslation('online');
  const due = games.filter((game) => game.yourTurn && game.id !== id);
  if (due.length === 0) return null;
  return (
    <LinkButton to={gamePath(due[0].id)} size="small" icon={ArrowRight}>
      {t('game.next', { count: due.length })}
    </LinkButton>
  );
}
