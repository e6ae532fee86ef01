import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import type { LeagueSettings } from '../../online/clubs.ts';
import { DAY_MS } from '../lib/time.ts';
import { formatDuration } from '../online/labels.tsx';
import { Section } from '../ui/page.tsx';
import { clockOf } from './settings-fields.tsx';

export function HowItWorks({ settings }: { settings: LeagueSettings }): ReactNode {
  const { t, i18n } = useTranslation('league');
  const perMove = clockOf(settings)?.allowanceMs;
  return (
    <Section title={t('how.title')}>
      <p>
        {t('how.divisions', { size: settings.divisionSize })}{' '}
        {!!perMove && t('how.pace', { time: formatDuration(i18n.language, perMove) })}
      </p>
      <p>
        {t('how.season', { time: formatDuration(i18n.language, settings.seasonDays * DAY_MS) })}{' '}
        {settings.promoted > 0 && t('how.promoted', { count: settings.promoted })}
      </p>
      <p>{t('how.staying')}</p>
    </Section>
  );
}
