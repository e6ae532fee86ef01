import './settings.css';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { setPreferences, THEMES, usePreferences } from '../app/preferences.ts';
import { LANGUAGE_NAMES, LANGUAGES } from '../i18n/languages.ts';
import { SelectField } from '../ui/fields.tsx';
import { Page } from '../ui/page.tsx';
import { Segmented } from '../ui/segmented.tsx';
import { Credits } from './credits.tsx';
import { Equipment } from './equipment.tsx';
import { Lists } from './lists.tsx';
import { Section } from './parts.tsx';
import { Offline, YourData } from './your-data.tsx';

const COORDINATES = ['standard', 'german'] as const;

function Display(): ReactNode {
  const { t } = useTranslation('settings');
  const { language, theme, coordinates } = usePreferences();
  return (
    <Section title={t('display')}>
      <div className="columns">
        <SelectField
          label={t('language.label')}
          hint={t('language.machineMade')}
          value={language}
          options={LANGUAGES.map((value) => ({ value, label: LANGUAGE_NAMES[value] }))}
          onChange={(value) => setPreferences({ language: value })}
        />
        <Segmented
          label={t('theme.label')}
          value={theme}
          options={THEMES.map((value) => ({ value, label: t(`theme.${value}`) }))}
          onChange={(value) => setPreferences({ theme: value })}
        />
        <Segmented
          label={t('coordinates.label')}
          hint={t(`coordinates.about.${coordinates}`)}
          value={coordinates}
          options={COORDINATES.map((value) => ({ value, label: t(`coordinates.${value}`) }))}
          onChange={(value) => setPreferences({ coordinates: value })}
        />
      </div>
    </Section>
  );
}

export default function SettingsPage(): ReactNode {
  const { t } = useTranslation('settings');
  return (
    <Page title={t('title')}>
      <Display />
      <Lists />
      <YourData />
      <Offline />
      <Equipment />
      <Credits />
    </Page>
  );
}
