import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { CueSwitches } from '../board/cue-switches.tsx';
import { appUrl } from '../lib/base-url.ts';
import { LANGUAGE_NAMES, LANGUAGES } from '../../i18n/languages.ts';
import { setPreferences, THEMES, usePreferences } from '../lib/preferences.ts';
import { Segmented, SelectField } from '../ui/fields.tsx';
import { Page, Section } from '../ui/page.tsx';
import { Equipment } from './equipment.tsx';
import { Lists } from './lists.tsx';
import './settings.css';
import { Offline, YourData } from './your-data.tsx';

/** Filled in by the build. */
declare const APP_VERSION: string;

const LICENCES = {
  english: 'data/licences/english.txt',
  spanish: 'data/licences/spanish.txt',
  wordnet: 'data/licences/wordnet.txt',
  scowl: 'data/licences/scowl.txt',
  software: 'licences.txt',
};

export function Credits(): ReactNode {
  const { t } = useTranslation('settings');
  return (
    <Section title={t('credits.title')}>
      <p className="small">{t('credits.about', { version: APP_VERSION })}</p>
      <ul className="settings-credits small">
        {Object.entries(LICENCES).map(([name, path]) => (
          <li key={name}>
            <a href={appUrl(path)} target="_blank" rel="noreferrer">
              {t(`credits.${name}.what`)}
            </a>
            <p className="muted">{t(`credits.${name}.from`)}</p>
          </li>
        ))}
      </ul>
      <p className="muted small">{t('credits.trademark')}</p>
    </Section>
  );
}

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
      <Section title={t('cues.title')}>
        <p className="muted small">{t('cues.about')}</p>
        <div className="columns">
          <CueSwitches />
        </div>
      </Section>
      <Lists />
      <YourData />
      <Offline />
      <Equipment />
      <Credits />
    </Page>
  );
}
