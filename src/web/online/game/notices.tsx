/** The notices above the board. */
import { ArrowRight, X } from 'lucide-react';
import { type ComponentProps, type ReactNode, useState } from 'react';
import { useTranslation } from 'react-i18next';
import type { GameReply, GameSummary } from '../../../online/games.ts';
import { signed } from '../../board/table/row-text.ts';
import { IconButton, LinkButton } from '../../ui/button.tsx';
import { Notice } from '../../ui/notice.tsx';
import { SignInLink } from '../forms.tsx';
import { ratingText, seatName } from '../labels.tsx';
import { gamePath } from '../paths.ts';

export function DismissibleNotice({ action, ...notice }: ComponentProps<typeof Notice>): ReactNode {
  const { t } = useTranslation('ui');
  const [dismissed, setDismissed] = useState(false);
  const buttons = (
    <div className="row">
      {action}
      <IconButton size="small" icon={X} label={t('dismiss')} onClick={() => setDismissed(true)} />
    </div>
  );
  return !dismissed && <Notice {...notice} action={buttons} />;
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

/** A player's own, or for a spectator everyone's. */
export function RatingChanges({ reply: { seats, seat: own } }: { reply: GameReply }): ReactNode {
  const { t } = useTranslation('online');
  if (seats.every(({ ratingChange }) => ratingChange === undefined)) return null;
  return (
    <ul className="rating-changes small" aria-label={t('ratings.title')}>
      {seats.map((seat, index) => {
        const { rating, ratingChange } = seat;
        if (!rating || ratingChange === undefined || index !== (own ?? index)) return null;
        return (
          <li key={index}>
            <bdi className="muted">{own === null ? seatName(t, seat, seats) : t('game.yourRating')}</bdi>{' '}
            {ratingText({ ...rating, value: rating.value + ratingChange, games: rating.games + 1 })}{' '}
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
