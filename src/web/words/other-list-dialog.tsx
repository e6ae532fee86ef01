import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { setPreferences } from '../app/preferences.ts';
import { Dialog } from '../ui/dialog.tsx';
import { LexiconPicker } from './lexicon-picker.tsx';

/** Where a refused word leads: why lists differ, and the choice of another. */
export function OtherListDialog({ list, onClose }: { list: string; onClose: () => void }): ReactNode {
  const { t } = useTranslation('words');
  const choose = (lexicon: string): void => {
    setPreferences({ lexicon });
    onClose();
  };
  return (
    <Dialog title={t('list.other')} onClose={onClose}>
      <p>{t('list.differ')}</p>
      <LexiconPicker value={list} onChange={choose} />
    </Dialog>
  );
}
