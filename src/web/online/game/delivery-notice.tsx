import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { useObservable } from '../../lib/observable.ts';
import { timeOfDay } from '../../lib/time.ts';
import { Notice } from '../../ui/notice.tsx';
import { useUnsentMoves } from '../api/outbox.ts';
import { disconnected } from '../api/socket.ts';
import { ConnectionNotice } from '../connection.tsx';
import type { LiveState } from './live-state.ts';

/** Says when the table is ahead of the server, by a move that has yet to be sent, or may be behind it. */
export function DeliveryNotice({ live: { reply, seenAt } }: { live: LiveState }): ReactNode {
  const { t, i18n } = useTranslation('online');
  const offline = useObservable(disconnected) || seenAt !== undefined;
  const unsentMove = useUnsentMoves();
  const move = reply && unsentMove(reply);
  if (move && (move.delayed || offline)) return <Notice tone="warning">{t('game.moveKept')}</Notice>;
  if (seenAt === undefined) return <ConnectionNotice />;
  return <Notice tone="warning">{t('offline.lastSeen', { when: timeOfDay(i18n.language, seenAt) })}</Notice>;
}
