import { Download, Smartphone } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { EvictionNotice } from '../storage/eviction-notice.tsx';
import { useObservable } from '../lib/observable.ts';
import { installOffer, offlineState } from '../lib/offline.ts';
import { errorMessage } from '../i18n/error-message.ts';
import { exportBackup, type Merge, restoreBackup } from '../storage/backup.ts';
import { requestPersistence, isEvictedWhenUnused, isPersistent } from '../storage/persistence.ts';
import { storageState } from '../storage/records.ts';
import { Button, FileButton } from '../ui/button.tsx';
import { Notice } from '../ui/notice.tsx';
import { useLocalQuery } from '../lib/query.ts';
import { Section } from '../ui/page.tsx';

function PersistenceNotice(): ReactNode {
  const { t } = useTranslation('settings');
  const state = useObservable(storageState);
  const { value: persistent, retry } = useLocalQuery(isPersistent);
  const { value: isAtRisk } = useLocalQuery(isEvictedWhenUnused);
  const [asked, setAsked] = useState(false);
  if (state !== 'working') return <Notice tone="warning">{t(`data.${state}`)}</Notice>;
  if (persistent) return <Notice tone="good">{t('data.persistent')}</Notice>;
  if (isAtRisk) return <EvictionNotice lasting />;
  const ask = async (): Promise<void> => {
    await requestPersistence();
    setAsked(true);
    retry();
  };
  const action = isSecureContext && !asked && (
    <Button size="small" onClick={() => void ask()}>
      {t('data.ask')}
    </Button>
  );
  return <Notice action={action}>{t(asked ? 'data.declined' : 'data.mayClear')}</Notice>;
}

export function YourData(): ReactNode {
  const { t } = useTranslation('settings');
  const [outcome, setOutcome] = useState<{ merge?: Merge; error?: unknown }>({});
  const { merge, error } = outcome;
  const fail = (failure: unknown): void => setOutcome({ error: failure });
  const restore = (file: File): void => {
    setOutcome({});
    restoreBackup(file).then((done) => setOutcome({ merge: done }), fail);
  };
  return (
    <Section title={t('data.title')}>
      <p className="muted small">{t('data.about')}</p>
      <PersistenceNotice />
      <div className="row">
        <Button icon={Download} onClick={() => void exportBackup().catch(fail)}>
          {t('data.export')}
        </Button>
        <FileButton label={t('data.restore')} onFile={restore} />
      </div>
      {error !== undefined && <Notice tone="danger">{errorMessage(error)}</Notice>}
      {merge && (
        <output>
          <Notice tone={merge.unreadable > 0 ? 'warning' : 'good'}>
            {t('data.restored', { restored: merge.restored, kept: merge.kept })}{' '}
            {merge.unreadable > 0 && t('data.unreadable', { unreadable: merge.unreadable })}
          </Notice>
        </output>
      )}
    </Section>
  );
}

export function Offline(): ReactNode {
  const { t } = useTranslation('settings');
  const state = useObservable(offlineState);
  const install = useObservable(installOffer);
  return (
    <Section title={t('offline.title')}>
      <Notice tone={state === 'ready' ? 'good' : 'info'}>{t(`offline.${state}`)}</Notice>
      {install && (
        <div className="row">
          <Button icon={Smartphone} onClick={install}>
            {t('offline.install')}
          </Button>
        </div>
      )}
      {!install && state !== 'unavailable' && <p className="muted small">{t('offline.howToInstall')}</p>}
    </Section>
  );
}
