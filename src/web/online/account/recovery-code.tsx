/** The code that replaces a lost password. The server shows each one once. */
import { Download, KeyRound } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { useTranslation } from 'react-i18next';
import type { User } from '../../../online/accounts.ts';
import { appUrl } from '../../lib/base-url.ts';
import { downloadFile } from '../../storage/files.ts';
import { Button } from '../../ui/button.tsx';
import { Dialog } from '../../ui/dialog.tsx';
import { CopyField } from '../../ui/fields.tsx';
import { Notice } from '../../ui/notice.tsx';
import { Section } from '../../ui/page.tsx';
import { call } from '../api/http.ts';
import { refreshSession } from '../api/session.ts';
import { Form, PasswordField } from '../forms.tsx';
import { RECOVER_PATH } from '../paths.ts';

export interface NewCode {
  readonly username: string | null;
  readonly recoveryCode: string;
}

interface RecoveryCodeProps {
  readonly code: NewCode;
  /** What has just happened. */
  readonly news: string;
  readonly onDone: () => void;
}

/** It stands in for the page and is not a dialog, which a stray tap would close with the code unsaved. */
export function RecoveryCode({ code: { username, recoveryCode }, news, onDone }: RecoveryCodeProps): ReactNode {
  const { t } = useTranslation('online');
  const download = (): void => {
    const text = t('recovery.file', { username, code: recoveryCode, address: appUrl(RECOVER_PATH) });
    downloadFile('rackful-recovery-code.txt', `${text}\n`);
  };
  return (
    <section className="card stack narrow recovery-code" tabIndex={-1} ref={show}>
      <Notice tone="good">{news}</Notice>
      <h2>{t('recovery.saveTitle')}</h2>
      <p className="muted small">{t('recovery.saveHelp')}</p>
      <CopyField label={t('recovery.code')} value={recoveryCode} />
      <div className="row">
        <Button icon={Download} onClick={download}>
          {t('recovery.download')}
        </Button>
        <Button variant="primary" onClick={onDone}>
          {t('recovery.done')}
        </Button>
      </div>
    </section>
  );
}

function show(section: HTMLElement | null): void {
  section?.focus({ preventScroll: true });
  if (section) scrollTo(0, 0);
}

export function RenewRecoveryCode({ user, onCode }: { user: User; onCode: (code: NewCode) => void }): ReactNode {
  const { t } = useTranslation('online');
  const [asking, setAsking] = useState(false);
  const [password, setPassword] = useState('');
  const renew = async (): Promise<void> => {
    const { recoveryCode } = await call('createRecoveryCode', { body: { password } });
    onCode({ username: user.username, recoveryCode });
    await refreshSession();
  };
  return (
    <Section title={t('recovery.code')}>
      {user.hasRecoveryCode ? (
        <p className="muted small">{t('recovery.have')}</p>
      ) : (
        <Notice>{t('recovery.haveNone')}</Notice>
      )}
      <div className="row">
        <Button icon={KeyRound} onClick={() => setAsking(true)}>
          {t('recovery.renew')}
        </Button>
      </div>
      {asking && (
        <Dialog title={t('recovery.renew')} onClose={() => setAsking(false)}>
          <Form submit={t('recovery.renewSubmit')} onSubmit={renew}>
            <PasswordField label={t('signIn.password')} value={password} data-autofocus onChange={setPassword} />
          </Form>
        </Dialog>
      )}
    </Section>
  );
}
