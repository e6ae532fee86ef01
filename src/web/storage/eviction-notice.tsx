import { lazy, type ReactNode, Suspense, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { isEvictedWhenUnused } from './persistence.ts';
import { Button } from '../ui/button.tsx';
import { Notice } from '../ui/notice.tsx';
import { useLocalQuery } from '../lib/query.ts';
import { setPreferences, usePreferences } from '../lib/preferences.ts';

const EvictionDialog = lazy(() => import('./eviction-dialog.tsx'));

/** Warns that Safari erases a site's storage after a week without a visit. Unless `lasting`, it can be dismissed. */
export function EvictionNotice({ lasting = false }: { readonly lasting?: boolean }): ReactNode {
  const { t } = useTranslation('app');
  const { evictionNoticeSeen } = usePreferences();
  const { value: isAtRisk } = useLocalQuery(isEvictedWhenUnused);
  const [isOpen, setOpen] = useState(false);
  if (!isAtRisk || (evictionNoticeSeen && !lasting)) return null;
  const action = (
    <Button size="small" onClick={() => setOpen(true)}>
      {t('eviction.keep')}
    </Button>
  );
  const onUnderstood = (): void => {
    setOpen(false);
    setPreferences({ evictionNoticeSeen: true });
  };
  return (
    <>
      <Notice action={action}>{t('eviction.warning')}</Notice>
      <Suspense>{isOpen && <EvictionDialog onClose={() => setOpen(false)} onUnderstood={onUnderstood} />}</Suspense>
    </>
  );
}
