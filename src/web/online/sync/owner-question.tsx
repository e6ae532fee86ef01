/** Asks someone who signs in on a device that holds another user's games and cards what is to become of them. */
import { type ReactNode, useEffect, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { loadTexts } from '../../i18n/i18n.ts';
import { useObservable } from '../../lib/observable.ts';
import { Dialog } from '../../ui/dialog.tsx';
import { lastSession } from '../api/last-session.ts';
import { TaskButton } from '../forms.tsx';
import { handOver, syncStatus } from './runner.ts';

export function OwnerDialog({ name, onClose }: { name: string; onClose: () => void }): ReactNode {
  const { t } = useTranslation('online');
  const actions = (
    <>
      <TaskButton run={() => handOver('add')}>{t('sync.owner.add')}</TaskButton>
      <TaskButton variant="primary" data-autofocus run={() => handOver('apart')}>
        {t('sync.owner.apart')}
      </TaskButton>
    </>
  );
  return (
    <Dialog title={t('sync.owner.title')} onClose={onClose} actions={actions}>
      <p>{t('sync.owner.text', { name })}</p>
      <p className="muted small">{t('sync.owner.help', { name })}</p>
    </Dialog>
  );
}

export function OwnerQuestion(): ReactNode {
  const { undecided, state } = useObservable(syncStatus);
  const user = useObservable(lastSession)?.user?.id;
  const [asking, setAsking] = useState<string>();
  useEffect(() => {
    if (undecided === undefined) return;
    loadTexts('online').then(
      () => setAsking(undecided),
      () => undefined,
    );
  }, [undecided]);
  if (!state || asking === undefined || asking !== undecided || asking !== user) return null;
  return <OwnerDialog name={state.owner.name} onClose={() => setAsking(undefined)} />;
}
