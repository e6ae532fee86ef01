import { ChevronLeft, Download, LogOut, MonitorOff, Smartphone, Trash2 } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { Link, Navigate } from 'react-router';
import type { ServerInfo, User } from '../../../online/accounts.ts';
import { LIMITS } from '../../../online/limits.ts';
import { MINUTE_MS } from '../../../rules/game-rules.ts';
import { downloadFile } from '../../storage/files.ts';
import { Button, LinkButton } from '../../ui/button.tsx';
import { ConfirmDialog, Dialog } from '../../ui/dialog.tsx';
import { Page, Section } from '../../ui/page.tsx';
import { toast, toastError } from '../../ui/toast.tsx';
import { call } from '../api/http.ts';
import { dropSubscription } from '../api/push.ts';
import { endSession, refreshSession } from '../api/session.ts';
import { ConnectionNotice, RequireServer } from '../connection.tsx';
import { Form, NameField, NewPasswordField, PasswordField, TaskButton, UsernameField } from '../forms.tsx';
import { ratingText } from '../labels.tsx';
import { BLOCKED_PATH, HOME_PATH, SIGN_IN_PATH } from '../paths.ts';
import { PushSettings } from '../push-controls.tsx';
import { ShareLink } from '../share-link.tsx';
import { SignOutNote, SyncSection } from '../sync/sync-section.tsx';
import { type NewCode, RecoveryCode, RenewRecoveryCode } from './recovery-code.tsx';

/** Finishes signing out or deleting the account. */
async function forgetUser(leaving: Promise<unknown>): Promise<void> {
  await leaving;
  await dropSubscription();
  await endSession();
}

export function Devices({ user, addresses }: { user: User; addresses: readonly string[] }): ReactNode {
  const { t } = useTranslation('online');
  const [code, setCode] = useState<string>();
  const [leaving, setLeaving] = useState(false);
  const guest = user.username === null;
  const signOutOthers = async (): Promise<void> => {
    await call('signOutOthers');
    toast(t('account.othersSignedOut'), { tone: 'good' });
  };
  return (
    <Section title={t('account.devices')}>
      <p className="muted small">
        {t('account.devicesHelp')} <Link to={SIGN_IN_PATH}>{t('account.switch')}</Link>
      </p>
      <div className="row">
        <TaskButton icon={Smartphone} run={async () => setCode((await call('createPairing')).code)}>
          {t('account.pair')}
        </TaskButton>
        <TaskButton icon={MonitorOff} run={signOutOthers}>
          {t('account.signOutOthers')}
        </TaskButton>
        <Button icon={LogOut} onClick={() => setLeaving(true)}>
          {t('account.signOut')}
        </Button>
      </div>
      {code !== undefined && (
        <Dialog title={t('account.pair')} onClose={() => setCode(undefined)}>
          <p className="muted small">{t('account.pairHelp', { minutes: LIMITS.pairingMs / MINUTE_MS })}</p>
          <code className="pairing-code">{code}</code>
          <ShareLink label={t('account.pairLink')} path={`${SIGN_IN_PATH}#${code}`} addresses={addresses} />
        </Dialog>
      )}
      {leaving && (
        <ConfirmDialog
          title={t('account.signOutTitle')}
          confirm={t('account.signOut')}
          danger={guest}
          onConfirm={() => void forgetUser(call('signOut')).catch(toastError)}
          onClose={() => setLeaving(false)}
        >
          <p className="muted">{t(guest ? 'account.signOutGuest' : 'account.signOutHelp')}</p>
          <SignOutNote />
        </ConfirmDialog>
      )}
    </Section>
  );
}

function Profile({ user }: { user: User }): ReactNode {
  const { t } = useTranslation('online');
  const [name, setName] = useState(user.name);
  const { rating } = user;
  const save = async (): Promise<void> => {
    setName((await call('rename', { body: { name } })).name);
    await refreshSession();
    toast(t('account.nameSaved'), { tone: 'good' });
  };
  return (
    <Section title={t('account.profile')}>
      <p className="muted small">
        {rating.games > 0
          ? t('account.rating', { rating: ratingText(rating), count: rating.games })
          : t('account.unrated')}
      </p>
      <Form submit={t('account.saveName')} variant="secondary" onSubmit={save}>
        <NameField value={name} onChange={setName} />
      </Form>
    </Section>
  );
}

function Password({ user, onCode }: { user: User; onCode: (code: NewCode) => void }): ReactNode {
  const { t } = useTranslation('online');
  const guest = user.username === null;
  const [username, setUsername] = useState(user.username ?? '');
  const [current, setCurrent] = useState('');
  const [password, setPassword] = useState('');
  const save = async (): Promise<void> => {
    onCode(await call('setPassword', { body: { username, password, currentPassword: guest ? undefined : current } }));
    await refreshSession();
  };
  return (
    <Section title={t(guest ? 'account.addPassword' : 'account.changePassword')}>
      <p className="muted small">{t(guest ? 'account.addPasswordHelp' : 'account.changePasswordHelp')}</p>
      <Form
        submit={t(guest ? 'account.register' : 'account.savePassword')}
        variant={guest ? 'primary' : 'secondary'}
        onSubmit={save}
      >
        <UsernameField hint={t('account.usernameHelp')} value={username} onChange={setUsername} />
        {!guest && <PasswordField label={t('account.currentPassword')} value={current} onChange={setCurrent} />}
        <NewPasswordField value={password} onChange={setPassword} />
      </Form>
    </Section>
  );
}

async function exportData(): Promise<void> {
  const data = await call('exportMe', { timeoutMs: 10 * MINUTE_MS });
  downloadFile('rackful-user.json', JSON.stringify(data), 'application/json');
}

function YourData({ user }: { user: User }): ReactNode {
  const { t } = useTranslation('online');
  const [deleting, setDeleting] = useState(false);
  const [password, setPassword] = useState('');
  const remove = async (): Promise<void> => {
    await forgetUser(call('deleteMe', { body: { password: password || undefined } }));
    toast(t('account.deleted'), { tone: 'good' });
  };
  return (
    <Section title={t('account.data')}>
      <p className="muted small">{t('account.dataHelp')}</p>
      <div className="row">
        <TaskButton icon={Download} run={exportData}>
          {t('account.export')}
        </TaskButton>
        <Button variant="danger" icon={Trash2} onClick={() => setDeleting(true)}>
          {t('account.delete')}
        </Button>
      </div>
      {deleting && (
        <Dialog title={t('account.deleteTitle')} onClose={() => setDeleting(false)}>
          <p className="muted">{t('account.deleteHelp')}</p>
          <Form submit={t('account.deleteConfirm')} variant="danger" onSubmit={remove}>
            {user.username !== null && (
              <PasswordField label={t('signIn.password')} value={password} onChange={setPassword} />
            )}
          </Form>
        </Dialog>
      )}
    </Section>
  );
}

function Account({ server, user }: { server: ServerInfo; user: User }): ReactNode {
  const { t } = useTranslation('online');
  const [shown, setShown] = useState<{ code: NewCode; news: string }>();
  const showCode = (news: string) => (code: NewCode) => setShown({ code, news });
  if (shown) {
    return (
      <Page title={t('account.title')}>
        <RecoveryCode {...shown} onDone={() => setShown(undefined)} />
      </Page>
    );
  }
  const guest = user.username === null;
  const password = (
    <Password user={user} onCode={showCode(t(guest ? 'account.registered' : 'account.passwordSaved'))} />
  );
  const back = (
    <LinkButton to={HOME_PATH} size="small" icon={ChevronLeft}>
      {t('people.friends')}
    </LinkButton>
  );
  return (
    <Page title={t('account.title')} actions={back}>
      <ConnectionNotice />
      <div className="columns account-columns">
        {guest && password}
        <div className="stack">
          <Profile user={user} />
          <Section title={t('push.title')}>
            <PushSettings pushKey={server.pushKey} />
          </Section>
          <Section title={t('blocked.title')}>
            <p className="muted small">
              {t('blocked.where')} <Link to={BLOCKED_PATH}>{t('blocked.see')}</Link>
            </p>
          </Section>
        </div>
        {!guest && (
          <div className="stack">
            {password}
            <RenewRecoveryCode user={user} onCode={showCode(t('recovery.renewed'))} />
          </div>
        )}
      </div>
      <SyncSection user={user.id} />
      <Devices user={user} addresses={server.addresses} />
      <YourData user={user} />
    </Page>
  );
}

export default function AccountPage(): ReactNode {
  const { t } = useTranslation('online');
  return (
    <RequireServer title={t('account.title')}>
      {(server) =>
        server.user ? (
          <Account key={server.user.id} server={server} user={server.user} />
        ) : (
          <Page title={t('account.title')}>
            <Navigate to={HOME_PATH} replace />
          </Page>
        )
      }
    </RequireServer>
  );
}
