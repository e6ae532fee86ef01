/** What can be done about a player who does not move: a nudge, and in the end a claim. */
import { Archive, BellRing, Hourglass, Trophy } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { useTranslation } from 'react-i18next';
import type { ClaimRequest, GameReply } from '../../../online/games.ts';
import type { Tool } from '../../board/table/table-types.ts';
import { DAY_MS, fromNow, HOUR_MS } from '../../lib/time.ts';
import { Button } from '../../ui/button.tsx';
import { Dialog } from '../../ui/dialog.tsx';
import { toast, toastError } from '../../ui/toast.tsx';
import { call } from '../api/http.ts';
import { TaskButton } from '../forms.tsx';
import { formatDuration, seatName } from '../labels.tsx';
import { useMutedSeats } from './muting.ts';
import { DismissibleNotice } from './notices.tsx';
import { isPlaying, nameAt, otherPeople } from './seats.ts';
import type { LiveGame } from './use-live-game.ts';
import { useServerTime } from './use-server-time.ts';
import { isDue, waitOf } from './waiting.ts';

const WHEN = { day: 'numeric', month: 'short', hour: 'numeric', minute: '2-digit' } as const;

interface ClaimProps {
  readonly reply: GameReply;
  readonly name: string;
  readonly onClaim: (action: ClaimRequest['action']) => Promise<void>;
  readonly onClose: () => void;
  readonly children: string;
}

function ClaimDialog({ reply, name, onClaim, onClose, children }: ClaimProps): ReactNode {
  const { t } = useTranslation('online');
  const win = reply.seats.filter(({ left }) => !left).length > 2 ? 'playOn' : 'win';
  return (
    <Dialog title={t('slow.end')} onClose={onClose}>
      <p>{children}</p>
      <div className="claim-choice">
        <TaskButton icon={Trophy} run={() => onClaim('win')}>
          {t(`slow.${win}`, { name })}
        </TaskButton>
        <p className="muted small">{t(`slow.${win}Help`, { name })}</p>
      </div>
      <div className="claim-choice">
        <TaskButton icon={Archive} run={() => onClaim('put-away')}>
          {t('slow.putAway')}
        </TaskButton>
        <p className="muted small">{t(reply.tournament ? 'tournament.putAwayHelp' : 'slow.putAwayHelp', { name })}</p>
      </div>
    </Dialog>
  );
}

interface SlowPlayer {
  readonly menu: readonly Tool[];
  /** For the head of the menu. */
  readonly about?: ReactNode;
  readonly notice?: ReactNode;
  readonly dialog?: ReactNode;
}

export function useSlowPlayer(reply: GameReply, { accept, clockOffset = 0 }: LiveGame): SlowPlayer {
  const { t, i18n } = useTranslation('online');
  const { id, turn, mover, turnAt, nudgeAt, claimAt, nudged, yourTurn } = reply;
  const now = useServerTime(reply, clockOffset);
  const [claiming, setClaiming] = useState<number>();
  const muted = useMutedSeats(reply, nudged && yourTurn);
  const others = otherPeople(reply).filter(({ left }) => !left);
  if (!isPlaying(reply) || mover === null || turnAt === null || others.length === 0) return { menu: [] };

  const name = nameAt(t, reply, mover);
  const when = (time: number): string => new Date(time).toLocaleString(i18n.language, WHEN);
  const unit = now - turnAt >= 2 * DAY_MS ? DAY_MS : HOUR_MS;
  const time = formatDuration(i18n.language, Math.floor((now - turnAt) / unit) * unit);
  const waited = t('slow.waited', { name, time });
  const nudge = async (): Promise<void> => {
    accept(await call('nudge', { id }));
    toast(t('slow.nudgeSent', { name }), { tone: 'good' });
  };
  const claim: ClaimProps['onClaim'] = async (action) => accept(await call('claim', { id, body: { turn, action } }));
  const openClaim = (): void => setClaiming(turn);
  const mayClaim = isDue(claimAt, now);

  const menu: Tool[] = [];
  if (nudgeAt !== null) {
    const later = now < nudgeAt && fromNow(i18n.language, nudgeAt - clockOffset);
    const label = later ? t('slow.nudgeLater', { name, when: later }) : t('slow.nudgeNamed', { name });
    menu.push({ label, icon: BellRing, run: () => void nudge().catch(toastError), disabled: now < nudgeAt });
  }
  if (mayClaim) menu.push({ label: t('slow.end'), icon: Hourglass, run: openClaim });

  // The server does not say who nudged.
  const wait = waitOf(reply, now, muted?.length !== 0);
  const noticeOf = (): { children: string; action?: ReactNode } | undefined => {
    if (wait === undefined) return undefined;
    if ('at' in wait) return { children: t(`slow.${wait.kind}`, { when: when(wait.at) }) };
    if (wait.kind === 'nudged') {
      return {
        children:
          others.length > 1 ? t('slow.nudged') : t('slow.nudgedBy', { name: seatName(t, others[0], reply.seats) }),
      };
    }
    const action =
      wait.kind === 'claim' ? (
        <Button size="small" onClick={openClaim}>
          {t('slow.end')}
        </Button>
      ) : (
        <TaskButton size="small" run={nudge}>
          {t('slow.nudge')}
        </TaskButton>
      );
    return { children: waited, action };
  };
  const notice = noticeOf();
  return {
    menu,
    about: claimAt !== null && !mayClaim && (
      <p className="muted small">{t('slow.claimFrom', { when: when(claimAt) })}</p>
    ),
    notice: notice && <DismissibleNotice key={`${turn} ${wait?.kind}`} {...notice} />,
    dialog: claiming === turn && mayClaim && (
      <ClaimDialog {...{ reply, name }} onClaim={claim} onClose={() => setClaiming(undefined)}>
        {waited}
      </ClaimDialog>
    ),
  };
}
