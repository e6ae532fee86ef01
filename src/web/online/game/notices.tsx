/** The notices above the board, including takeback and rematch requests. */
import { ArrowRight } from 'lucide-react';
import { type ReactNode, useEffect, useRef } from 'react';
import { useTranslation } from 'react-i18next';
import type { GameReply, GameSummary, TakebackRequest } from '../../../online/games.ts';
import { gameState } from '../../../rules/game-state.ts';
import { undo } from '../../../rules/game.ts';
import { signed } from '../../board/table/row-text.ts';
import { useObservable } from '../../lib/observable.ts';
import { LinkButton } from '../../ui/button.tsx';
import { Notice } from '../../ui/notice.tsx';
import { toast } from '../../ui/toast.tsx';
import { call } from '../api/http.ts';
import { delayedMoves } from '../api/outbox.ts';
import { ConnectionNotice } from '../connection.tsx';
import { SignInLink, TaskButton } from '../forms.tsx';
import { seatName } from '../labels.tsx';
import { gamePath } from '../paths.ts';

export function DeliveryNotice({ id }: { id: string }): ReactNode {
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

/** Whether the viewer has a seat, and is still in a game that goes on. */
export function isPlaying({ seat, over, game }: GameReply): boolean {
  return seat !== null && !over && !gameState(game).forfeited.includes(seat);
}

export function mayAskTakeback({ game, seat, takeback }: GameReply): boolean {
  try {
    return takeback === null && seat !== null && undo(game, seat) !== game;
  } catch {
    return false;
  }
}

interface TakebackProps {
  readonly reply: GameReply;
  readonly onAnswer: (action: TakebackRequest['action']) => Promise<void>;
}

export function TakebackNotice({ reply, onAnswer }: TakebackProps): ReactNode {
  const { t } = useTranslation('online');
  const { takeback, seat, seats, turn, bag } = reply;
  const own = takeback?.seat === seat;
  const taken = bag.takebacks.length;
  const before = useRef({ own, taken });
  useEffect(() => {
    if (taken > before.current.taken) toast(t('takeback.done'));
    else if (before.current.own && !own) toast(t('takeback.off'));
    before.current = { own, taken };
  }, [own, taken, t]);
  if (!takeback || seat === null || !isPlaying(reply)) return null;

  const button = (action: TakebackRequest['action'], label: string): ReactNode => (
    <TaskButton size="small" variant={action === 'agree' ? 'primary' : undefined} run={() => onAnswer(action)}>
      {label}
    </TaskButton>
  );
  if (takeback.agreed.includes(seat)) {
    return <Notice action={own && button('refuse', t('takeback.withdraw'))}>{t('takeback.waiting')}</Notice>;
  }
  const answers = (
    <div className="row">
      {button('refuse', t('takeback.refuse'))}
      {button('agree', t('takeback.agree'))}
    </div>
  );
  return (
    <Notice key={turn} tone="warning" action={answers}>
      {t('takeback.asked', { name: seatName(t, seats[takeback.seat]) })}
    </Notice>
  );
}

export function RematchNotice({ reply, onAccept }: { reply: GameReply; onAccept: () => Promise<void> }): ReactNode {
  const { t } = useTranslation('online');
  const { rematch, seats } = reply;
  if (!rematch) return null;
  const answers = (
    <div className="row">
      <TaskButton size="small" run={() => call('leave', { id: rematch.game })}>
        {t('room.decline')}
      </TaskButton>
      <TaskButton size="small" variant="primary" run={onAccept}>
        {t('room.accept')}
      </TaskButton>
    </div>
  );
  return (
    <Notice tone="warning" action={answers}>
      {t('game.rematchOffered', { name: seatName(t, seats[rematch.seat]) })}
    </Notice>
  );
}
