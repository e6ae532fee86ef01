/** A game that has yet to start, for a player who has joined and for a visitor. */
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { useNavigate } from 'react-router';
import type { ServerInfo } from '../../../online/accounts.ts';
import type { GameReply } from '../../../online/games.ts';
import { Notice } from '../../ui/notice.tsx';
import { Page } from '../../ui/page.tsx';
import { GuestForm, SignInLink, TaskButton } from '../forms.tsx';
import { ConnectionNotice } from '../connection.tsx';
import { call } from '../api/http.ts';
import { Avatar, formatList, ratingText, seatName, settingsText } from '../labels.tsx';
import { gamePath, HOME_PATH } from '../paths.ts';
import { PushOffer } from '../push-controls.tsx';
import { ShareLink } from '../share-link.tsx';
import { BagHash } from './fairness.tsx';

interface RoomProps {
  readonly reply: GameReply;
  readonly server: ServerInfo;
}

const namesOf = ({ seats }: GameReply, kind: 'person' | 'invited'): string[] =>
  seats.filter((seat) => seat.kind === kind).map(({ name }) => name);

const hasOpenSeat = ({ seats }: GameReply): boolean => seats.some(({ kind }) => kind === 'open');

function Seats({ reply }: Pick<RoomProps, 'reply'>): ReactNode {
  const { t } = useTranslation('online');
  return (
    <section className="card stack" aria-label={t('play:people.count')}>
      <ol className="person-rows">
        {reply.seats.map((seat, index) => (
          <li key={index}>
            <Avatar {...seat} />
            <div>
              <bdi className={seat.kind === 'open' ? 'muted' : undefined}>{seatName(t, seat)}</bdi>{' '}
              {reply.rated && seat.rating && <span className="badge">{ratingText(seat.rating)}</span>}
            </div>
            {seat.kind === 'invited' && <span className="badge">{t('room.invited')}</span>}
            {index === 0 && (
              <span className="badge" data-tone="info">
                {t('room.starts')}
              </span>
            )}
          </li>
        ))}
      </ol>
      <div className="muted small">
        <p>{settingsText(t, reply)}</p>
        <p>{t(`play:rules.challengeHelp.${reply.challenge}`)}</p>
      </div>
      <BagHash hash={reply.bag.hash} />
    </section>
  );
}

function LeaveButton({ id, children }: { id: string; children: string }): ReactNode {
  const navigate = useNavigate();
  const leave = async (): Promise<void> => {
    await call('leave', { id });
    await navigate(HOME_PATH);
  };
  return <TaskButton run={leave}>{children}</TaskButton>;
}

export function WaitingRoom({ reply, server }: RoomProps): ReactNode {
  const { t, i18n } = useTranslation('online');
  const open = hasOpenSeat(reply);
  const names = formatList(i18n.language, namesOf(reply, 'invited'));
  return (
    <Page
      title={open ? t('room.title') : t('room.waitingFor', { names })}
      lead={t(open ? 'room.lead' : 'room.challengeLead')}
    >
      <ConnectionNotice />
      {open && (
        <div className="card">
          <ShareLink label={t('room.link')} path={gamePath(reply.id, reply.invite)} addresses={server.addresses} />
        </div>
      )}
      <Seats reply={reply} />
      <div className="row">
        <PushOffer pushKey={server.pushKey} />
        <LeaveButton id={reply.id}>{t(namesOf(reply, 'person').length > 1 ? 'room.leave' : 'room.cancel')}</LeaveButton>
      </div>
    </Page>
  );
}

interface InvitationProps extends RoomProps {
  readonly hasInvite: boolean;
  /** With a name, the visitor becomes a guest first. */
  readonly onJoin: (name?: string, code?: string) => Promise<void>;
}

function Door({ reply, server: { user, closed }, hasInvite, onJoin }: InvitationProps): ReactNode {
  const { t } = useTranslation('online');
  if (!user) return <GuestForm submit={t('room.join')} needsCode={closed && !hasInvite} onSubmit={onJoin} />;
  return (
    <>
      <TaskButton variant="primary" size="large" run={() => onJoin()}>
        {reply.invited ? t('room.accept') : t('room.joinAs', { name: user.name })}
      </TaskButton>
      {reply.invited && <LeaveButton id={reply.id}>{t('room.decline')}</LeaveButton>}
    </>
  );
}

export function Invitation(props: InvitationProps): ReactNode {
  const { t, i18n } = useTranslation('online');
  const { reply, server, hasInvite } = props;
  const hosts = namesOf(reply, 'person');
  const welcome = reply.invited || (hasOpenSeat(reply) && (hasInvite || reply.listed));
  const title = t('room.invites', { count: hosts.length, names: formatList(i18n.language, hosts) });
  return (
    <Page title={welcome ? title : t('room.notStarted')}>
      <ConnectionNotice />
      <div className="invitation">
        {welcome ? (
          <div className="card stack">
            <Door {...props} />
          </div>
        ) : (
          <Notice>
            {t('room.watchLater')} {!server.user && t('game.yours')} {!server.user && <SignInLink />}
          </Notice>
        )}
        <Seats reply={reply} />
      </div>
    </Page>
  );
}
