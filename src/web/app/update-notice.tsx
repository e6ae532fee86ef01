import { type ReactNode, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { storageState } from '../storage/records.ts';
import { Button } from '../ui/button.tsx';
import { Notice } from '../ui/notice.tsx';
import { useObservable } from '../lib/observable.ts';
import { applyUpdate, waitingRelease } from '../lib/offline.ts';

export function UpdateNotice(): ReactNode {
  const { t } = useTranslation('app');
  const release = useObservable(waitingRelease);
  const saving = useObservable(storageState) === 'working';
  const [otherTabs, setOtherTabs] = useState(false);
  // A reload would lose whatever is held only in memory.
  if (!release || !saving) return null;
  const action = (
    <Button size="small" onClick={() => void applyUpdate(release).then((taken) => setOtherTabs(!taken))}>
      {t('update.now')}
    </Button>
  );
  return (
    <Notice tone={otherTabs ? 'warning' : 'info'} action={action}>
      {t(otherTabs ? 'update.otherTabs' : 'update.ready')}
    </Notice>
  );
}
