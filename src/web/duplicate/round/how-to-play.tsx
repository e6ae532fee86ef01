import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { setPreferences, usePreferences } from '../../lib/preferences.ts';
import { Switch } from '../../ui/fields.tsx';
import { Section } from '../../ui/page.tsx';

export function HowToPlay(): ReactNode {
  const { t } = useTranslation('duplicate');
  const { coordinates } = usePreferences();
  return (
    <Section title={t('how.title')}>
      <ol className="duplicate-steps">
        {['same', 'play', 'top'].map((step) => (
          <li key={step}>{t(`how.${step}`)}</li>
        ))}
      </ol>
      <details className="small">
        <summary>{t('how.more')}</summary>
        <p className="muted">{t('how.rules')}</p>
      </details>
      <Switch
        label={t('how.coordinates')}
        hint={t('how.coordinatesHint')}
        checked={coordinates === 'german'}
        onChange={(lettered) => setPreferences({ coordinates: lettered ? 'german' : 'standard' })}
      />
    </Section>
  );
}
