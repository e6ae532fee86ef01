import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { setPreferences, usePreferences } from '../lib/preferences.ts';
import { lexiconTitle } from '../words/lexicons/lexicon-label.tsx';
import { LexiconPicker } from '../words/lexicons/lexicon-picker.tsx';

/** Why a word was refused, and the way to another list. */
export default function ListHelp({ lexicon }: { lexicon: string }): ReactNode {
  const { t } = useTranslation('play');
  return (
    <>
      <p>{t('list.judges', { name: lexiconTitle(t, lexicon) })}</p>
      <p>{t('list.another')}</p>
      <LexiconPicker value={usePreferences().lexicon} onChange={(name) => setPreferences({ lexicon: name })} />
    </>
  );
}
