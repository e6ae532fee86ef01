import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { dismissNotice, notices } from './notices.ts';
import { useObservable } from './observable.ts';

export function NoticeList(): ReactNode {
  const { t } = useTranslation('app');
  return (
    <section className="notices" aria-label={t('notices')} aria-live="polite">
      {useObservable(notices).map(({ id, message, tone = 'info', action }) => (
        <div key={id} className="notices-item" data-tone={tone} role={tone === 'problem' ? 'alert' : undefined}>
          <p>{message}</p>
          {action && <button onClick={action.run}>{action.label}</button>}
          <button onClick={() => dismissNotice(id)}>{t('dismiss')}</button>
        </div>
      ))}
    </section>
  );
}
