/** What the players ask of each other, and the notices in which they answer. */
import { type ReactNode, useEffect, useRef } from 'react';
import { useTranslation } from 'react-i18next';
import type { GameReply, TakebackRequest } from '../../../online/games.ts';
import { undo } from '../../../rules/game.ts';
import { Notice } from '../../ui/notice.tsx';
import { toast } from '../../ui/toast.tsx';
import { call } from '../api/http.ts';
import { TaskButton } from '../forms.tsx';
import { isPlaying, nameAt } from './seats.ts';

export type Answer = (action: 'agree' | 'refuse') => Promise<unknown>;

export function Question(props: { yes: string; no: string; onAnswer: Answer; children: string }): ReactNode {
  const { yes, no, onAnswer, children } = props;
  const answers = (
    <div className="row">
      <TaskButton size="small" run={() => onAnswer('refuse')}>
        {no}
      </TaskButton>
      <TaskButton size="small" variant="primary" run={() => onAnswer('agree')}>
        {yes}
      </TaskButton>
    </div>
  );
  return (
    <Notice tone="warning" action={answers}>
      {children}
    </Notice>
  );
}

export function Waiting({ own, onAnswer, children }: { own: boolean; onAnswer: Answer; children: string }): ReactNode {
  const { t } = useTranslation('online');
  const withdraw = own && (
    <TaskButton size="small" run={() => onAnswer('refuse')}>
      {t('takeback.withdraw')}
    </TaskButton>
  );
  return (
    <Notice action={withdraw}>
      <output>{children}</output>
    </Notice>
  );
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
  const { takeback, seat, turn, bag } = reply;
  const own = takeback?.seat === seat;
  const taken = bag.takebacks.length;
  const before = useRef({ own, taken });
  useEffect(() => {
    if (taken > before.current.taken) toast(t('takeback.done'));
    else if (before.current.own && !own) toast(t('takeback.off'));
    before.current = { own, taken };
  }, [own, taken, t]);
  if (!takeback || seat === null || !isPlaying(reply)) return null;

  const count = takeback.moves;
  if (takeback.agreed.includes(seat))
    return <Waiting {...{ own, onAnswer }}>{t('takeback.waiting', { count })}</Waiting>;
  return (
    <Question key={turn} yes={t('takeback.agree')} no={t('takeback.refuse')} onAnswer={onAnswer}>
      {t('takeback.asked', { name: nameAt(t, reply, takeback.seat), count })}
    </Question>
  );
}

export function RematchNotice({ reply, onAccept }: { reply: GameReply; onAccept: () => Promise<void> }): ReactNode {
  const { t } = useTranslation('online');
  const { rematch } = reply;
  if (!rematch) return null;
  const onAnswer: Answer = (action) => (action === 'agree' ? onAccept() : call('leave', { id: rematch.game }));
  return (
    <Question yes={t('room.accept')} no={t('room.decline')} onAnswer={onAnswer}>
      {t('game.rematchOffered', { name: nameAt(t, reply, rematch.seat) })}
    </Question>
  );
}
