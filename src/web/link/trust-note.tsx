import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Notice } from '../ui/notice.tsx';

export function TrustNote(): ReactNode {
  const { t } = useTranslation('link');
  return (
    <Notice>
      <strong>{t('trust.title')}</strong> {t('trust.text')}
    </Notice>
  );
}
