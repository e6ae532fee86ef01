import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { appUrl } from '../app/address.ts';
import { Section } from './parts.tsx';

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
