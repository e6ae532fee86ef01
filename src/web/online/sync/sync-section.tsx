import { RefreshCw } from 'lucide-react';
import { type ReactNode, useEffect, useReducer, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { LIMITS } from '../../../online/limits.ts';
import { InputError } from '../../../rules/errors.ts';
import { MINUTE_MS } from '../../../rules/game-rules.ts';
import { errorMessage } from '../../i18n/error-message.ts';
import { useObservable } from '../../lib/observable.ts';
import { fromNow } from '../../lib/time.ts';
import type { Owner } from '../../sync/sync-store.ts';
import { Button } from '../../ui/button.tsx';
import { ConfirmDialog } from '../../ui/dialog.tsx';
import { Notice } from '../../ui/notice.tsx';
import { Section } from '../../ui/page.tsx';
import { toastError } from '../../ui/toast.tsx';
import { isTransient } from '../api/http.ts';
import { TaskButton } from '../forms.tsx';
import { OwnerDialog } from './owner-question.tsx';
import { adopt, syncNow, syncStatus } from './runner.ts';

function formatSize(language: string, bytes: number): string {
  const [unit, size] = bytes < 1e6 ? ['kilobyte', Math.ceil(bytes / 1e3)] : ['megabyte', bytes / 1e6];
  return size.toLocaleString(language, { style: 'unit', unit, maximumFractionDigits: 1 });
}

function Undecided({ name }: { name: string }): ReactNode {
  const { t } = useTranslation('online');
  const [asking, setAsking] = useState(false);
  const action = (
    <Button size="small" onClick={() => setAsking(true)}>
      {t('sync.owner.decide')}
    </Button>
  );
  return (
    <>
      <Notice tone="warning" action={action}>
        {t('sync.owner.paused', { name })}
      </Notice>
      {asking && <OwnerDialog name={name} onClose={() => setAsking(false)} />}
    </>
  );
}

function KeptApart({ other: { id, name } }: { other: Owner }): ReactNode {
  const { t } = useTranslation('online');
  const [asking, setAsking] = useState(false);
  const action = (
    <Button size="small" onClick={() => setAsking(true)}>
      {t('sync.aside.mine')}
    </Button>
  );
  return (
    <>
      <Notice action={action}>{t('sync.aside.text', { name })}</Notice>
      {asking && (
        <ConfirmDialog
          title={t('sync.aside.title')}
          confirm={t('sync.owner.add')}
          onConfirm={() => void adopt(id).catch(toastError)}
          onClose={() => setAsking(false)}
        >
          <p className="muted">{t('sync.aside.help', { name })}</p>
        </ConfirmDialog>
      )}
    </>
  );
}

function Problems(): ReactNode {
  const { t, i18n } = useTranslation('online');
  const { error, obstacles } = useObservable(syncStatus);
  const limits = {
    size: formatSize(i18n.language, LIMITS.syncBytes),
    records: LIMITS.syncRecords.toLocaleString(i18n.language),
    each: formatSize(i18n.language, LIMITS.syncRecordBytes),
  };
  const cause = error instanceof InputError ? errorMessage(error) : t('sync.noStorage');
  return (
    <>
      {error !== undefined && <Notice tone="warning">{isTransient(error) ? t('sync.offline') : cause}</Notice>}
      {Array.from(new Set(obstacles), (kind) => (
        <Notice key={kind} tone="warning">
          {t(`sync.held.${kind}`, { ...limits, number: obstacles.filter((other) => other === kind).length })}
        </Notice>
      ))}
    </>
  );
}

export function SyncSection({ user }: { user: string }): ReactNode {
  const { t, i18n } = useTranslation('online');
  const { busy, state, undecided } = useObservable(syncStatus);
  const [, age] = useReducer((minutes: number) => minutes + 1, 0);
  useEffect(() => {
    const timer = setInterval(age, MINUTE_MS);
    return () => clearInterval(timer);
  }, []);
  const { syncedAt, usage, others = [] } = state?.owner.id === user ? state : {};
  const size = (bytes: number): string => formatSize(i18n.language, bytes);
  const unsynced = t(busy ? 'sync.busy' : 'sync.never');
  return (
    <Section title={t('sync.title')}>
      <p className="muted small">{t('sync.about')}</p>
      {state && undecided === user ? (
        <Undecided name={state.owner.name} />
      ) : (
        <>
          <p>
            <output>{syncedAt ? t('sync.last', { when: fromNow(i18n.language, syncedAt) }) : unsynced}</output>
            <br />
            {usage && t('sync.used', { used: size(usage.bytes), quota: size(LIMITS.syncBytes) })}
          </p>
          <Problems />
          <div className="row">
            <TaskButton icon={RefreshCw} run={syncNow}>
              {t('sync.now')}
            </TaskButton>
          </div>
        </>
      )}
      {others.map((other) => (
        <KeptApart key={other.id} other={other} />
      ))}
    </Section>
  );
}

/** For the question before signing out. It takes the last chance to send what is unsent. */
export function SignOutNote(): ReactNode {
  const { t } = useTranslation('online');
  useEffect(() => void syncNow().catch(() => undefined), []);
  return <p className="muted">{t('sync.signOut')}</p>;
}
