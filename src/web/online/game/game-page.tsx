import './game.css';
import { type ReactNode, useEffect, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { useParams, useSearchParams } from 'react-router';
import type { ServerInfo } from '../../../online/accounts.ts';
import { errorMessage } from '../../i18n/error-message.ts';
import { LinkButton } from '../../ui/button.tsx';
import { Loading } from '../../ui/notice.tsx';
import { Page } from '../../ui/page.tsx';
import { toastError } from '../../ui/toast.tsx';
import { SignInLink } from '../forms.tsx';
import { ConnectionNotice, RequireServer } from '../connection.tsx';
import { call, retry } from '../api/http.ts';
import { startSession } from '../api/session.ts';
import { HOME_PATH } from '../paths.ts';
import { CancelledGame } from './cancelled-game.tsx';
import { useSeenHash } from './fairness.tsx';
import { OnlineTable } from './online-table.tsx';
import { useReadiness } from './ready-check.tsx';
import { awaitsReadiness } from './seats.ts';
import { useSeek } from './seek.ts';
import { useLiveGame } from './use-live-game.ts';
import { Invitation, WaitingRoom } from './waiting-room.tsx';

function GameUnavailable({ text, signedIn }: { text: string; signedIn: boolean }): ReactNode {
  const { t } = useTranslation('online');
  return (
    <Page title={t('game.title')}>
      <div className="card stack narrow">
        <p role="alert">{text}</p>
        {!signedIn && (
          <p className="muted small">
            {t('game.yours')} <SignInLink />
          </p>
        )}
        <div className="row">
          <LinkButton to={signedIn ? '/' : HOME_PATH} variant="primary">
            {t('game.home')}
          </LinkButton>
        </div>
      </div>
    </Page>
  );
}

function Game({ id, server }: { id: string; server: ServerInfo }): ReactNode {
  const { t } = useTranslation('online');
  const { user } = server;
  const [params, setParams] = useSearchParams();
  const inAddress = params.get('invite');
  const [invite] = useState(inAddress || undefined);
  const live = useLiveGame(id, invite, user?.id);
  const { reply, error, accept } = live;
  const seenHash = useSeenHash(reply);
  const [joining, setJoining] = useState(false);

  // A player who copies the address bar sends the invite while there are seats, and a link to watch afterwards.
  const seated = reply !== undefined && reply.seat !== null && !reply.invited;
  const toShow = seated ? reply.invite : inAddress;
  useEffect(() => {
    // The page stays up while the next one loads, and must not pull the address back.
    const leaving = !location.pathname.includes(id);
    if (toShow !== inAddress && !leaving) setParams(toShow === null ? {} : { invite: toShow }, { replace: true });
  }, [id, toShow, inAddress, setParams]);

  const readiness = useReadiness(id, seated && awaitsReadiness(reply), accept);
  const seeking = useSeek(reply, accept);

  const join = async (name?: string, code?: string): Promise<void> => {
    if (name !== undefined) await startSession(call('createGuest', { body: { name, invite: code ?? invite } }));
    setJoining(true);
    await retry(() => call('join', { id, body: { invite } })).then(accept, toastError);
    setJoining(false);
  };

  if (error !== undefined) return <GameUnavailable text={errorMessage(error)} signedIn={user !== null} />;
  if (!reply || (joining && !seated) || (seeking && reply.status === 'cancelled')) {
    return (
      <Page title={t('game.title')}>
        <ConnectionNotice />
        <Loading>{t('connecting')}</Loading>
      </Page>
    );
  }
  if (reply.status === 'cancelled') return <CancelledGame {...{ reply, live }} />;
  if (reply.status !== 'waiting')
    return <OnlineTable {...{ live, reply, server, seenHash }} late={!seated && !!invite} />;
  if (seated) return <WaitingRoom {...{ reply, server, readiness }} />;
  return <Invitation reply={reply} server={server} hasInvite={invite !== undefined} onJoin={join} />;
}

export default function GamePage(): ReactNode {
  const { t } = useTranslation('online');
  const { id = '' } = useParams();
  return <RequireServer title={t('game.title')}>{(server) => <Game key={id} id={id} server={server} />}</RequireServer>;
}
