import { LogOut, MonitorOff, Smartphone } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { Link } from 'react-router';
import type { User } from '../../../online/accounts.ts';
import { LIMITS } from '../../../online/limits.ts';
import { MINUTE_MS } from '../../../rules/game-rules.ts';
import { Section } from '../../settings/parts.tsx';
import { Button } from '../../ui/button.tsx';
import { ConfirmDialog, Dialog } from '../../ui/dialog.tsx';
import { toast } from '../../ui/toast.tsx';
import { TaskButton, toastError } from '../form.tsx';
import { call } from '../link/api.ts';
import { dropSubscription } from '../link/push.ts';
import { refreshSession } from '../link/session.ts';
import { SIGN_IN_PATH } from '../paths.ts';
import { ShareLink } from '../share-link.tsx';

/** Finishes signing out or deleting the account. */
export async function forgetUser(leaving: Promise<unknown>): Promise<void> {
  await leaving;
  await dropSubscription();
  await refreshSession();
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
        </ConfirmDialog>
      )}
    </Section>
  );
}
