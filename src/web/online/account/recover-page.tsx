import { type ReactNode, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { useLocation, useNavigate } from 'react-router';
import type { User } from '../../../online/accounts.ts';
import { TextField } from '../../ui/fields.tsx';
import { Page } from '../../ui/page.tsx';
import { toastError } from '../../ui/toast.tsx';
import { call } from '../api/http.ts';
import { startSession } from '../api/session.ts';
import { RequireServer } from '../connection.tsx';
import { Form, NewPasswordField, UsernameField } from '../forms.tsx';
import { HOME_PATH } from '../paths.ts';
import { KeepGames } from './keep-games.tsx';
import { type NewCode, RecoveryCode } from './recovery-code.tsx';

function Recover({ user }: { user: User | null }): ReactNode {
  const { t } = useTranslation('online');
  const navigate = useNavigate();
  const given = useLocation().state as { from?: string; username?: string } | null;
  const [username, setUsername] = useState(given?.username ?? '');
  const [code, setCode] = useState('');
  const [password, setPassword] = useState('');
  const [keepGames, setKeepGames] = useState(true);
  const [next, setNext] = useState<NewCode>();
  const recover = async (): Promise<void> => {
    const recovered = await call('recover', { body: { username, code, password, keepGames } });
    // The old code is spent, so the next one is shown whatever else fails.
    setNext(recovered);
    await startSession(Promise.resolve(recovered)).catch(toastError);
  };
  if (next) {
    const leave = (): void => void navigate(given?.from ?? HOME_PATH, { replace: true });
    return (
      <Page title={t('recovery.title')}>
        <RecoveryCode code={next} news={t('recovery.recovered')} onDone={leave} />
      </Page>
    );
  }
  return (
    <Page title={t('recovery.title')} lead={t('recovery.lead')}>
      <div className="stack narrow">
        <KeepGames user={user} checked={keepGames} onChange={setKeepGames} />
        <div className="card">
          <Form submit={t('recovery.submit')} onSubmit={recover}>
            <UsernameField value={username} onChange={setUsername} />
            <TextField
              label={t('recovery.code')}
              value={code}
              required
              maxLength={60}
              autoComplete="off"
              autoCapitalize="characters"
              spellCheck={false}
              onChange={setCode}
            />
            <NewPasswordField value={password} onChange={setPassword} />
          </Form>
        </div>
        <p className="muted small">{t('recovery.noCode')}</p>
      </div>
    </Page>
  );
}

export default function RecoverPage(): ReactNode {
  const { t } = useTranslation('online');
  return <RequireServer title={t('recovery.title')}>{({ user }) => <Recover user={user} />}</RequireServer>;
}
