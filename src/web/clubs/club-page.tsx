import { LogOut, QrCode, Settings } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { useParams, useSearchParams } from 'react-router';
import type { ServerInfo } from '../../online/accounts.ts';
import type { ClubReply } from '../../online/clubs.ts';
import { clubPath } from '../lib/event-paths.ts';
import { call } from '../online/api/http.ts';
import { startSession } from '../online/api/session.ts';
import { ConnectionNotice, RequireServer } from '../online/connection.tsx';
import { Form, GuestForm } from '../online/forms.tsx';
import { ShareLink } from '../online/share-link.tsx';
import { Button } from '../ui/button.tsx';
import { ConfirmDialog, Dialog } from '../ui/dialog.tsx';
import { Notice } from '../ui/notice.tsx';
import { Page, Section } from '../ui/page.tsx';
import { toastError } from '../ui/toast.tsx';
import { Events } from './events.tsx';
import { Ladder } from './ladder.tsx';
import { currentMembers, directs } from './members.tsx';
import { RequireClub } from './require-club.tsx';
import { Results } from './results.tsx';
import { SettingsDialog } from './settings-dialog.tsx';
import { noteClub } from './use-club.ts';

interface ClubProps {
  readonly club: ClubReply;
  readonly server: ServerInfo;
  /** From the address. */
  readonly invite?: string;
}

function Joining({ club: { id }, server: { user }, invite }: ClubProps): ReactNode {
  const { t } = useTranslation('clubs');
  if (!invite) return <Notice>{t('join.ask')}</Notice>;
  const join = async (): Promise<void> => noteClub(await call('joinClub', { id, body: { invite } }));
  const joinAsGuest = async (name: string): Promise<void> => {
    await startSession(call('createGuest', { body: { name, invite } }));
    // This form has gone by now.
    await join().catch(toastError);
  };
  return (
    <Section title={t('join.title')}>
      {user ? (
        <Form submit={t('join.submit')} size="large" onSubmit={join}>
          <p>{t('join.as', { name: user.name })}</p>
        </Form>
      ) : (
        <GuestForm submit={t('join.submit')} onSubmit={joinAsGuest} />
      )}
    </Section>
  );
}

function Club({ club, server, invite }: ClubProps): ReactNode {
  const { t } = useTranslation('clubs');
  const [dialog, setDialog] = useState<'invite' | 'settings' | 'leave'>();
  const onClose = (): void => setDialog(undefined);
  const { id, you } = club;
  const actions = you !== null && (
    <>
      <Button size="small" variant="primary" icon={QrCode} onClick={() => setDialog('invite')}>
        {t('invite.title')}
      </Button>
      {directs(club) && (
        <Button size="small" icon={Settings} onClick={() => setDialog('settings')}>
          {t('settings.title')}
        </Button>
      )}
    </>
  );
  return (
    <Page title={club.name} lead={t('members', { count: currentMembers(club).length })} actions={actions}>
      <ConnectionNotice />
      {you === null && <Joining {...{ club, server, invite }} />}
      <Events club={club} />
      <div className="columns club-columns">
        <Ladder club={club} />
        <Results club={club} results={club.results} />
      </div>
      {you !== null && (
        <div className="row">
          <Button variant="quiet" size="small" icon={LogOut} onClick={() => setDialog('leave')}>
            {t('leave.title')}
          </Button>
        </div>
      )}
      {dialog === 'invite' && club.invite && (
        <Dialog title={t('invite.title')} onClose={onClose}>
          <p>{t('invite.help')}</p>
          <ShareLink
            label={t('invite.link')}
            path={`${clubPath(id)}?invite=${encodeURIComponent(club.invite)}`}
            addresses={server.addresses}
          />
        </Dialog>
      )}
      {dialog === 'settings' && <SettingsDialog club={club} onClose={onClose} />}
      {dialog === 'leave' && you !== null && (
        <ConfirmDialog
          title={t('leave.title')}
          confirm={t('leave.title')}
          danger
          onConfirm={() => void call('changeMember', { id: you, body: { role: 'former' } }).then(noteClub, toastError)}
          onClose={onClose}
        >
          {t('leave.help')}
        </ConfirmDialog>
      )}
    </Page>
  );
}

export default function ClubPage(): ReactNode {
  const { t } = useTranslation('clubs');
  const { id = '' } = useParams();
  const invite = useSearchParams()[0].get('invite') || undefined;
  return (
    <RequireServer title={t('title')}>
      {(server) => (
        <RequireClub key={id} id={id} invite={invite}>
          {(club) => <Club {...{ club, server, invite }} />}
        </RequireClub>
      )}
    </RequireServer>
  );
}
