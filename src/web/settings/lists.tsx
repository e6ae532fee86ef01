import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { preferences, setPreferences } from '../lib/preferences.ts';
import { idOfName, importedLexicons, importedWords } from '../storage/collections.ts';
import { LexiconBadge, lexiconTitle } from '../words/lexicons/lexicon-label.tsx';
import { LexiconPicker } from '../words/lexicons/lexicon-picker.tsx';
import { useCurrentLexicon, useLexicons } from '../worker/lexicon-catalog.ts';
import { Item } from './item.tsx';
import { Section } from '../ui/page.tsx';

async function removeList(name: string): Promise<void> {
  if (idOfName(preferences.get().lexicon) === idOfName(name)) setPreferences({ lexicon: 'english' });
  await importedLexicons.remove(idOfName(name));
  await importedWords.remove(idOfName(name));
}

export function Lists(): ReactNode {
  const { t } = useTranslation('settings');
  const current = useCurrentLexicon();
  return (
    <Section title={t('lists.title')}>
      {current && <LexiconPicker value={current.name} onChange={(lexicon) => setPreferences({ lexicon })} />}
      <ul className="settings-items">
        {useLexicons()?.map((lexicon) => {
          const { name, words, tileSet, source, licence, origin } = lexicon;
          const tiles = t('lists.tiles', { name: lexiconTitle(t, tileSet.name) });
          const removal = { warning: t('lists.warning'), run: () => removeList(name) };
          return (
            <Item
              key={name}
              name={lexiconTitle(t, name)}
              about={[t('words:wordCount', { count: words }), tiles, source, licence].filter(Boolean).join(' · ')}
              badge={<LexiconBadge lexicon={lexicon} />}
              removal={origin === 'imported' ? removal : undefined}
            />
          );
        })}
      </ul>
    </Section>
  );
}
