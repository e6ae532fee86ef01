/** What one player asks and the others answer: a takeback, or a rematch. */
import { type ReactNode, useEffect, useRef } from 'react';
import { useTranslation } from 'react-i18next';
import type { GameReply, TakebackRequest } from '../../../online/games.ts';
import { gameState } from '../../../rules/game-state.ts';
import { undo } from '../../../rules/game.ts';
import { Notice } from '../../ui/notice.tsx';
import { toast } from '../../ui/toast.tsx';
import { TaskButton } from '../form.tsx';
import { call } from '../link/api.ts';
import { seatName } from '../names.tsx';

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
